// The modes of each topic, in the order of their row.

import type { Mode } from "../app/mode.ts";
import type { Topic } from "../link/link.ts";
import { checkKnight, checkTiles } from "./check/index.ts";
import { watchKnight } from "./watch/knight/index.ts";
import { watchTiles } from "./watch/tiles/index.ts";

export const MODES: Record<Topic, Mode[]> = {
  tiles: [watchTiles, checkTiles],
  knight: [watchKnight, checkKnight],
  lessons: [],
};
