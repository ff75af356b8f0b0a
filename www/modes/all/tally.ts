// The count of one problem: its forecast, its progress and its result.

import { signal } from "@preact/signals-core";
import { countInWorkers, forecast, problemKey } from "../../jobs/counting.ts";
import type { JobOptions } from "../../jobs/options.ts";
import type { CountError, Counted, Size } from "../../pkg/ellboard.js";
import { reasonOf } from "../../session/failure.ts";
import { Errand } from "./errand.ts";

/** A count that is expected to take less than this starts unasked. */
const BLINK_SECONDS = 1.5;
const MOST_REMEMBERED = 50;

export interface Total {
  tours: bigint;
  /** How long it took here. A stored total has none. */
  seconds?: number;
}

export interface OutOfReach {
  largest: Size;
  /** Whether this board's closed tours could be counted. */
  closedWorks: boolean;
}

/** Going back to a board does not count it again. */
const remembered = new Map<string, Total>();

export class Tally {
  /** How long the count should take here. */
  readonly expected = signal<number | undefined>();
  readonly outOfReach = signal<OutOfReach | undefined>();
  readonly total = signal<Total | undefined>();
  readonly planning = new Errand();
  readonly counting = new Errand();

  /** `eager` starts even a long count unasked. `onTotal` is never called before this returns. */
  constructor(
    readonly problem: Counted,
    eager: boolean,
    readonly onTotal: (tours: bigint) => void,
  ) {
    this.planning.start(
      (options) => survey(problem, options),
      (plan) => {
        if ("largest" in plan) {
          this.outOfReach.value = plan;
          return;
        }
        this.expected.value = plan.seconds;
        const known = remembered.get(problemKey(problem));
        if (known) this.#settle(known);
        else if (plan.stored !== undefined) this.#settle({ tours: plan.stored });
        else if (eager || plan.seconds < BLINK_SECONDS) this.count();
      },
    );
  }

  count(): void {
    this.counting.start(
      (options) => countInWorkers(this.problem, options),
      (tours, seconds) => {
        if (remembered.size >= MOST_REMEMBERED) remembered.clear();
        remembered.set(problemKey(this.problem), { tours, seconds });
        this.#settle({ tours, seconds });
      },
    );
  }

  /** The forecast at first, and more and more the pace so far. */
  get secondsLeft(): number {
    const { share = 0, seconds = 0 } = this.counting.progress.value ?? {};
    const trust = Math.min(1, 10 * share);
    const whole = (1 - trust) * (this.expected.value ?? 0) + (share && (trust * seconds) / share);
    return (1 - share) * whole;
  }

  close(): void {
    this.planning.cancel();
    this.counting.cancel();
  }

  #settle(total: Total): void {
    const isNews = this.total.value === undefined;
    this.total.value = total;
    if (isNews) this.onTotal(total.tours);
  }
}

async function survey(
  problem: Counted,
  options: JobOptions,
): Promise<OutOfReach | { seconds: number; stored?: bigint }> {
  try {
    return await forecast(problem, options);
  } catch (error) {
    const reason = reasonOf<CountError>(error);
    if (reason?.code !== "out-of-reach") throw error;
    const closed = problem.closed ? undefined : await survey({ ...problem, closed: true }, options);
    // A count that takes no time at all is 0, which is no use to offer.
    const closedWorks = closed !== undefined && "seconds" in closed && closed.seconds > 0;
    return { largest: reason.largest, closedWorks };
  }
}
