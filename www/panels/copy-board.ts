import { toRows } from "../api/run.ts";
import { attempt } from "../app/failure.ts";
import type { Markup } from "../app/mode.ts";
import { page } from "../messages/page.ts";
import type { KnightRun, TilingRun } from "../pkg/ellboard.js";
import { button } from "./controls.ts";
import { copy } from "./hand-over.ts";

export const gridText = (run: TilingRun | KnightRun): string =>
  `${toRows(run.cells(), run.size.cols)
    .map((row) => row.join("\t"))
    .join("\n")}\n`;

export const copyBoard = (run: TilingRun | KnightRun): Markup =>
  button(page.copyBoard(), () => attempt(() => copy(gridText(run))));
