// A tiling's step, as a sentence and as a line of code.

import { sizeName, squareName } from "../../../messages/format.ts";
import type { Sentence } from "../../../messages/say.ts";
import { obstacleWords, tilingStory as story } from "../../../messages/tiles.ts";
import { finishedLevel, type WatchedTiling } from "./watched.ts";

export function narrate(watched: WatchedTiling): Sentence {
  const { run, player, problem } = watched;
  const [obstacle, level, step] = [run.obstacle(), finishedLevel(watched), run.lastStep()];
  if (obstacle) return story.impossible(obstacleWords(obstacle, sizeName(problem)));
  if (player.atEnd) return story.solved(run.stats().placed);
  if (level) return story.level(level.calls, level.side);
  if (!step) return story.ready();

  const { call } = step;
  const size = sizeName(call.region);
  if (step.kind === "leave") return player.stops ? story.split(size) : story.leave(size);
  if (step.kind === "place") {
    if (call.task !== "quarter")
      return (call.task === "strip" ? story.stripTile : story.coreTile)(step.number);
    return call.region.rows === 2
      ? story.smallest(step.number)
      : story.centre(step.tile.gap, step.number);
  }
  if (call.task === "quarter")
    return story.enter(size, squareName(call.hole ?? problem.hole, problem));
  if (call.task !== "cut") return story[call.task](size);
  const [strip = "", rest = ""] = run.children(call).map((child) => sizeName(child.region));
  return story.cut(size, strip, rest);
}

export function litLines(watched: WatchedTiling): string[] {
  const step = watched.run.lastStep();
  if (!step) return [];
  if (finishedLevel(watched)) return ["place", "leave"];
  const { task, region } = step.call;
  if (step.kind === "leave") return [region.rows * region.cols === 1 ? "base" : "leave"];
  if (task === "quarter") return [step.kind];
  if (task === "cut") return ["enter", "cut"];
  return [step.kind === "enter" && task === "core" ? "enter" : task];
}
