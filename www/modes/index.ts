// The modes of each topic, in the order of their row.

import type { Mode } from "../app/mode.ts";
import type { Topic } from "../link/link.ts";
import { lessons } from "./lessons/index.ts";
import { tryKnight } from "./try/knight.ts";
import { tryTiles } from "./try/tiles/index.ts";
import { watchKnight } from "./watch/knight/index.ts";
import { watchTiles } from "./watch/tiles/index.ts";

export const MODES: Record<Topic, Mode[]> = {
  tiles: [watchTiles, tryTiles],
  knight: [watchKnight, tryKnight],
  lessons: [lessons],
};
