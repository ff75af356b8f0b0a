// The modes of each topic, in the order of their tabs. The first is the default.

import type { Topic } from "../link/link.ts";
import type { Mode } from "../session/mode.ts";
import { allToursMode } from "./all/index.ts";
import { checkKnight, checkTiles } from "./check/index.ts";
import { lessons } from "./lessons/index.ts";
import { predictKnight } from "./predict/knight.ts";
import { predictTiles } from "./predict/tiles.ts";
import { raceKnights } from "./race/index.ts";
import { tryKnight } from "./try/knight.ts";
import { tryTiles } from "./try/tiles/index.ts";
import { watchKnight } from "./watch/knight/index.ts";
import { watchTiles } from "./watch/tiles/index.ts";

export const MODES: Record<Topic, Mode[]> = {
  tiles: [watchTiles, predictTiles, tryTiles, checkTiles],
  knight: [watchKnight, predictKnight, tryKnight, raceKnights, allToursMode, checkKnight],
  lessons: [lessons],
};
