// What a worker can be asked to do. A task takes one argument and may report on its way.

import { judgeOrders } from "./judge-orders.ts";

export const tasks = { judgeOrders } satisfies Record<
  string,
  (argument: never, report: (news: never) => void) => unknown
>;

export type Tasks = typeof tasks;
