// Lay tiles by hand.

import { effect, signal } from "@preact/signals-core";
import { CORNERS } from "../../../canvas/tiles.ts";
import { Link, lines, squareField } from "../../../link/link.ts";
import { type TilesProblem, tilesFields, tilesProblem } from "../../../link/problems.ts";
import { tidy } from "../../../link/typed.ts";
import { list, sizeName, squareName } from "../../../messages/format.ts";
import { obstacleWords, tilingStory } from "../../../messages/tiles.ts";
import { layStory, layWords, tryIt } from "../../../messages/try.ts";
import { boardField, squareInput } from "../../../panels/problem-controls.ts";
import {
  type Corner,
  type Tile,
  TilingByHand,
  TilingRun,
  tileSquares,
  turnedClockwise,
} from "../../../pkg/ellboard.js";
import type { Host, Mode } from "../../../session/mode.ts";
import type { Coach } from "../coach.ts";
import type { PuzzleView } from "../puzzle.ts";
import { playByHand } from "../session.ts";
import { layingBoard } from "./board.ts";
import { orientationPicker } from "./picker.ts";

const SIZES = ["2", "4", "8", "16", "5", "7", "4×7", "10"];

function readTile(text: string): Tile | undefined {
  const [row = 0, col = 0, corner = -1, ...rest] = lines(text) ?? [];
  const gap = CORNERS[corner];
  return gap && rest.length === 0 ? { block: [row, col], gap } : undefined;
}

const readLaid = (link: Link): Tile[] | undefined =>
  link.value("laid", "0,0,3;2,0,1", (text) => {
    const tiles = tidy(text).split(";").filter(Boolean).map(readTile);
    return tiles.every((tile) => tile !== undefined) ? tiles : undefined;
  });

export const tryTiles: Mode = {
  id: "try",
  name: tryIt.name,
  open(link, host) {
    const problem = tilesProblem(link);
    const fields = tilesFields(problem);
    const hand = new TilingByHand(problem);
    return playByHand<Tile, TilingRun>(
      {
        problem,
        fields,
        identity: new Link("tiles", { size: fields.size, hole: fields.hole }),
        key: "laid",
        read: readLaid,
        write: ({ block, gap }) => `${squareField(block)},${CORNERS.indexOf(gap)}`,
        empty: [],
        hand,
        words: layWords,
        show: (coach, amending) => layingView(problem, hand, coach, amending),
      },
      link,
      host,
    );
  },
};

function layingView(
  problem: TilesProblem,
  hand: TilingByHand,
  coach: Coach<Tile, TilingRun>,
  host: Host,
): PuzzleView<Tile> {
  const { game } = coach;
  const held = signal<Corner>("bottom-right");
  const turn = () => {
    held.value = turnedClockwise(held.value);
  };
  const stopTurning = effect(() => {
    const advice = coach.advice.value;
    if (advice?.kind === "play") held.value = advice.next.gap;
  });
  const theory = new TilingRun(problem);
  const obstacle = theory.obstacle();
  theory.free();
  const board = { ...layingBoard(problem, hand, coach, held), turn };
  const squaresLeft = () => problem.rows * problem.cols - 1 - 3 * game.played;
  const squaresOf = (tile: Tile) => list(tileSquares(tile).map((at) => squareName(at, problem)));
  return {
    board: () => board,
    controls: () => [boardField(host, problem, SIZES), squareInput(host, problem)],
    tools: () => orientationPicker(held, turn),
    shortcuts: [{ keys: ["r"], name: tryIt.rotate, act: turn }],
    squaresLeft,
    standing() {
      if (game.now.status === "no-move-left") return layStory.stuck(squaresLeft());
      return game.played === 0 ? layStory.ready() : layStory.laid(game.played, squaresLeft());
    },
    suggestion: (tile) => layStory.suggestion(squaresOf(tile)),
    impossibility() {
      const why = obstacle ? obstacleWords(obstacle, sizeName(problem)) : "";
      // With sizes on offer instead, no hole would work.
      return obstacle && "nearest" in obstacle
        ? layStory.noTiling(why)
        : tilingStory.impossible(why);
    },
    close: stopTurning,
  };
}
