// What a worker can be asked to do. A task takes one argument and may report on its way.

import { countingTasks } from "./counting-tasks.ts";

export const tasks = { ...countingTasks } satisfies Record<
  string,
  (argument: never, report: never) => unknown
>;

export type Tasks = typeof tasks;
