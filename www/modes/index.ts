// The modes of each topic, in the order of their row.

import type { Mode } from "../app/mode.ts";
import type { Topic } from "../link/link.ts";
import { allToursMode } from "./all/index.ts";
import { watchKnight } from "./watch/knight/index.ts";
import { watchTiles } from "./watch/tiles/index.ts";

export const MODES: Record<Topic, Mode[]> = {
  tiles: [watchTiles],
  knight: [watchKnight, allToursMode],
  lessons: [],
};
