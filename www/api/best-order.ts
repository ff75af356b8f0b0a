import { type Hand, withCrew } from "../jobs/crew.ts";
import { loadedModule } from "../jobs/init.ts";
import type { JobOptions } from "../jobs/options.ts";
import {
  type BestOrder,
  type ContestProgress,
  OrderContest,
  type Square,
} from "../pkg/ellboard.js";

export interface BestOrderProblem {
  rows: number;
  cols: number;
  start: Readonly<Square>;
}

/**
 * The move order with which plain backtracking finds its first tour in the fewest placements, or
 * null if no tour begins at the start. Of equally cheap orders, it is the smallest.
 */
export async function bestOrder(
  problem: BestOrderProblem,
  options: JobOptions = {},
): Promise<{ order: string; placed: number } | null> {
  // The number of rounds isn't known ahead, so each takes a third of what is left.
  const best = await holdContest(problem, options, ({ round, done, parts }) =>
    options.onProgress?.(1 - (2 / 3) ** (round + done / parts)),
  );
  options.onProgress?.(1);
  return best ? { order: best.order, placed: best.placed } : null;
}

/** Also ranks the problem's own order. */
export async function holdContest(
  problem: BestOrderProblem & { order?: string },
  options: JobOptions,
  onNews: (progress: ContestProgress) => void,
): Promise<BestOrder | undefined> {
  loadedModule();
  const contest = new OrderContest(problem);
  try {
    await withCrew(options, (hands) => deal(contest, [...hands], onNews));
    return contest.result();
  } finally {
    contest.free();
  }
}

/** A report may end a round, and then there is work for every hand that was waiting. */
function deal(
  contest: OrderContest,
  idle: Hand[],
  onNews: (progress: ContestProgress) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const offerWork = (): void => {
      if (contest.finished) resolve();
      while (idle.length > 0) {
        const task = contest.nextTask();
        if (!task) return;
        const hand = idle.pop() as Hand;
        hand("judgeOrders", task)
          .then((report) => {
            idle.push(hand);
            contest.accept(report);
            onNews(contest.progress());
            offerWork();
          })
          .catch(reject);
      }
    };
    offerWork();
  });
}
