// Searches for a limited time, in slices short enough to leave the page live.

import type { Outcome } from "../pkg/ellboard.js";
import type { Playable } from "../player/player.ts";

const SLICE_MS = 12;

const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Batches double, so a run that jumps by arithmetic ends within one slice. */
export function solveSlice(run: Playable): Outcome {
  const deadline = performance.now() + SLICE_MS;
  for (let steps = 256; ; steps *= 2) {
    const outcome = run.solve(steps);
    if (outcome !== "paused" || performance.now() > deadline) return outcome;
  }
}

/** Takes slices until one has a verdict or the time is up. */
export async function within(
  seconds: number,
  signal: AbortSignal,
  slice: () => Outcome,
): Promise<Outcome> {
  const deadline = performance.now() + 1000 * seconds;
  let outcome: Outcome;
  do {
    await breathe();
    signal.throwIfAborted();
    outcome = slice();
  } while (outcome === "paused" && performance.now() < deadline);
  return outcome;
}
