// What a worker can be asked to do. A task takes one argument and may report on its way.

import { thoroughHint } from "../modes/try/hand.ts";

export const tasks = { thoroughHint } satisfies Record<
  string,
  (argument: never, report: (news: never) => void) => unknown
>;

export type Tasks = typeof tasks;
