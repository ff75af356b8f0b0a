// What a worker can be asked to do. A task takes one argument and may report on its way.

import { judgedAnswer, judgeText } from "./check.ts";

export const tasks = { judgeText, judgedAnswer } satisfies Record<
  string,
  (argument: never, report: (news: never) => void) => unknown
>;

export type Tasks = typeof tasks;
