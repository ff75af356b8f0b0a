// Runs four methods on boards of several sizes, in slices that leave the page live.

import { KnightRun } from "../../pkg/ellboard.js";

export const METHODS = ["backtracking", "pruned", "warnsdorff", "divide"] as const;
export type Method = (typeof METHODS)[number];

export interface Measurement {
  method: Method;
  side: number;
  outcome: "solved" | "stuck" | "over";
  placed: number;
}

const SLICE_MS = 20;
const STEPS_AT_ONCE = 20_000;

/** Yields nothing between one measurement and the next, so that it can be paused. */
function* measurements(sides: number[], budget: number): Generator<Measurement | undefined> {
  for (const side of sides) {
    for (const method of METHODS) {
      const run = new KnightRun({ rows: side, cols: side, start: [0, 0], method });
      try {
        while (run.stats().placed <= budget && run.solve(STEPS_AT_ONCE) === "paused") yield;
        const { placed, solutions } = run.stats();
        const outcome = placed > budget ? "over" : solutions > 0 ? "solved" : "stuck";
        yield { method, side, outcome, placed };
      } finally {
        run.free();
      }
    }
  }
}

/** A run is stopped once it passes `budget` placements. Returns a way to stop them all. */
export function measureWork(
  sides: number[],
  budget: number,
  report: (measurement: Measurement) => void,
): () => void {
  const work = measurements(sides, budget);
  let timer = setTimeout(slice);
  function slice(): void {
    for (const deadline = performance.now() + SLICE_MS; performance.now() < deadline; ) {
      const { done, value } = work.next();
      if (done) return;
      if (value) report(value);
    }
    timer = setTimeout(slice);
  }
  return () => {
    clearTimeout(timer);
    work.return(undefined);
  };
}
