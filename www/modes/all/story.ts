// Where a count has got to, as a sentence.

import { sameSquare } from "../../link/problems.ts";
import { allTours, allToursStory as story } from "../../messages/all-tours.ts";
import { moveName, squareName } from "../../messages/format.ts";
import { knightStory, theoremWords } from "../../messages/knight.ts";
import type { Sentence } from "../../messages/say.ts";
import { type Counted, KnightRun, type Square } from "../../pkg/ellboard.js";
import type { Census } from "./census.ts";
import { someStart } from "./problem.ts";

export function narrate(census: Census): Sentence {
  const { problem, tally, picker, extras } = census;
  const [total, expected] = [tally.total.value, tally.expected.value];
  if (tally.outOfReach.value) return story.outOfReach(problem);
  if (!total) {
    if (tally.counting.progress.value || tally.planning.progress.value) return story.counting();
    return story.ready(expected);
  }
  if (total.tours === 0n) return knightStory.impossible(whyNone(problem));
  const tour = picker.ride.tour.value;
  if (!tour) {
    if (picker.number.value !== undefined) return story.finding(picker.number.value);
    return story.counted(total.tours, problem.closed, extras.starts.value.size > 0);
  }
  const { position, atEnd, isBlurred } = picker.player;
  const square = position > 0 && !atEnd && !isBlurred && tour.run.square(position);
  if (square) return knightStory.ride(squareName(square, problem), moveName(position));
  return story.tour(tour.number, total.tours);
}

/** A theorem's reason, if there is one. For tours from anywhere, no single start's reason serves. */
function whyNone(problem: Counted): string {
  const start = someStart(problem);
  const isBare = problem.blocked.some((square) => sameSquare(square, start));
  if (isBare || !(problem.start || problem.closed)) return allTours.noneFound();
  const run = KnightRun.along({ ...problem, start }, new Uint32Array());
  const proof = run.proof();
  run.free();
  const name = (square: Square) => squareName(square, problem);
  return proof ? theoremWords(proof.obstacle, name) : allTours.noneFound();
}
