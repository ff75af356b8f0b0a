// The recurrence, worked on the current board.

import { html } from "lit-html";
import { count } from "../../../messages/format.ts";
import { tiles } from "../../../messages/tiles.ts";
import { section } from "../../../panels/section.ts";
import type { Markup } from "../../../session/mode.ts";
import type { WatchedTiling } from "./watched.ts";

export function costPanel({ levels, problem, run }: WatchedTiling): Markup {
  if (levels.length === 0) return undefined;
  const callsFrom = (depth: number) =>
    levels.slice(0, levels.length - depth).reduce((sum, { calls }) => sum + calls, 0);
  const side = problem.rows;
  const body = () => html`
    <p class="formula">T(n) = 4T(n/2) + 1, &nbsp;T(1) = 0</p>
    <p class="formula">T(${side}) = 4 × ${count(callsFrom(1))} + 1 = ${count(callsFrom(0))}</p>
    <table class="figures">
      <tr><th>${tiles.level()}</th><th>${tiles.boardSize()}</th><th>${tiles.calls()}</th></tr>
      ${levels.map(
        (level, depth) => html`<tr aria-current=${run.lastStep()?.call.depth === depth}>
          <td>${depth + 1}</td><td>${level.side}×${level.side}</td><td>${count(level.calls)}</td>
        </tr>`,
      )}
    </table>
    <p class="hint">${tiles.oneTileEach()}</p>
    <p class="formula">(n² − 1)/3 = (${side}² − 1)/3 = ${count(callsFrom(0))}</p>`;
  return section("cost", tiles.cost(), body, run.visit === "by-level" ? "open" : "folded");
}
