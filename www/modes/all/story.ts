// Where a count has got to, as a sentence.

import { allTours, allToursStory as story } from "../../messages/all-tours.ts";
import { moveName, squareName } from "../../messages/format.ts";
import { knightStory, theoremWords } from "../../messages/knight.ts";
import type { Sentence } from "../../messages/say.ts";
import type { Census } from "./census.ts";

export function narrate(census: Census): Sentence {
  const { problem, tally, picker, extras } = census;
  const [total, expected] = [tally.total.value, tally.expected.value];
  if (tally.outOfReach.value) return story.outOfReach(problem);
  if (!total) {
    if (tally.counting.progress.value || tally.planning.progress.value) return story.counting();
    return story.ready(expected);
  }
  if (total.tours === 0n) return knightStory.impossible(whyNone(census));
  const tour = picker.ride.tour.value;
  if (!tour) {
    if (picker.number.value !== undefined) return story.finding(picker.number.value);
    const marks = { closed: problem.closed, stored: total.seconds === undefined };
    return story.counted(total.tours, marks, extras.starts.value.size > 0);
  }
  const { position, atEnd, isBlurred } = picker.player;
  const square = position > 0 && !atEnd && !isBlurred && tour.run.square(position);
  if (square) return knightStory.ride(squareName(square, problem), moveName(position));
  return story.tour(tour.number, total.tours);
}

function whyNone({ problem, proof }: Census): string {
  if (!proof.value) return allTours.noneFound();
  return theoremWords(proof.value.obstacle, (square) => squareName(square, problem));
}
