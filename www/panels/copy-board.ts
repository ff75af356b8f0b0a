import { report } from "../app/failure.ts";
import type { Markup } from "../app/mode.ts";
import { page } from "../messages/page.ts";
import { type AnyRun, textOf } from "../share/text.ts";
import { button } from "./controls.ts";
import { copy } from "./hand-over.ts";

export { gridText } from "../share/text.ts";

export const copyBoard = (run: AnyRun): Markup =>
  button(page.copyBoard(), () => textOf(run, "tabs").then(copy, report));
