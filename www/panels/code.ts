// The algorithm's code, with the lines of the last step lit.

import { html } from "lit-html";
import type { Markup } from "../app/mode.ts";
import type { KnightProblem, TilesProblem } from "../link/problems.ts";
import { type Algorithm, codeTitle, pseudocode } from "../messages/pseudocode.ts";
import { section } from "./section.ts";

export function codePanel(
  algorithm: Algorithm,
  problem: TilesProblem | KnightProblem,
  lit: string[],
): Markup {
  return section("code", codeTitle(), () => {
    const lines = pseudocode[algorithm]("closed" in problem && problem.closed);
    return html`<ol class="code">
      ${lines.map(([text, tag]) => html`<li aria-current=${tag && lit.includes(tag) ? "step" : "false"}>${text}</li>`)}
    </ol>`;
  });
}
