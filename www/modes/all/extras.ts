// What is worked out once the count is in: the count from each start, and the speed of listing.

import { signal } from "@preact/signals-core";
import { memoryBudget, problemKey } from "../../jobs/counting.ts";
import { withCrew } from "../../jobs/crew.ts";
import type { JobOptions } from "../../jobs/options.ts";
import type { Counted } from "../../pkg/ellboard.js";
import { Errand } from "./errand.ts";

/** By place in reading order. */
export type StartCounts = ReadonlyMap<number, bigint>;

/** Tours a second, measured once a visit. */
export const listingSpeed = signal<number | undefined>();

/** Choosing another start keeps the map. */
let last: { key: string; counts: StartCounts } | undefined;

export class Extras {
  /** Empty where it would not be quick. A closed tour passes every square, and needs no map. */
  readonly starts = signal<StartCounts>(new Map());
  readonly #errand = new Errand();
  readonly #board: Counted;

  constructor(problem: Counted) {
    this.#board = { ...problem, start: undefined };
    if (last?.key === problemKey(this.#board)) this.starts.value = last.counts;
  }

  begin(): void {
    this.#errand.start(
      (options) => this.#work(options),
      () => {},
    );
  }

  close(): void {
    this.#errand.cancel();
  }

  #work(options: JobOptions): Promise<void> {
    const [problem, key] = [this.#board, problemKey(this.#board)];
    return withCrew(options, async ([hand]) => {
      listingSpeed.value ??= await hand("listingSpeed", undefined);
      if (problem.closed || last?.key === key) return;
      await hand("countStarts", { problem, memory: memoryBudget() }, (found) => {
        this.starts.value = new Map([...this.starts.value, found]);
      });
      last = { key, counts: this.starts.value };
    });
  }
}
