// What a worker can be asked to do. A task takes one argument and may report on its way.

import { writeText } from "../share/write-text.ts";

export const tasks = { writeText } satisfies Record<
  string,
  (argument: never, report: (news: never) => void) => unknown
>;

export type Tasks = typeof tasks;
