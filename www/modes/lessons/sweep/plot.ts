// Plots the partial tours of a long board against the states that hold them, as the sweep goes.

import { html, svg } from "lit-html";
import { count, sizeName } from "../../../messages/format.ts";
import { sweepWords } from "../../../messages/lessons.ts";
import { type SweepPoint, sweepPoints } from "../../../pkg/ellboard.js";
import type { Markup, Session } from "../../../session/mode.ts";
import { STRIPS } from "../content/figures.ts";
import { playing } from "./playing.ts";

const size = STRIPS.long;
const TOP_POWER = 18;
const POWERS = [0, 3, 6, 9, 12, 15, TOP_POWER];
const COLUMNS = [0, 10, 20, 30, size.cols];

/** Both are percentages of the plot. */
const across = (columns: number) => (100 * columns) / size.cols;
const down = (power: number) => 100 - (100 * power) / TOP_POWER;

function plot(points: SweepPoint[]): Markup {
  const series = [
    { name: sweepWords.partialTours(), colour: "var(--bad)", field: "partialTours" },
    { name: sweepWords.states(), colour: "var(--accent)", field: "states" },
  ] as const;
  const line = (field: "partialTours" | "states") =>
    points.map((point, at) => [across((at + 1) / size.rows), down(Math.log10(+point[field]))]);
  return html`<figure class="work-plot">
    <figcaption><b>${sweepWords.plot(sizeName(size))}</b></figcaption>
    <dl class="counters">
      ${series.map(
        ({ name, colour, field }) =>
          html`<div><dt>${name}</dt><dd style="color: ${colour}">${count(BigInt(points.at(-1)?.[field] ?? 1))}</dd></div>`,
      )}
    </dl>
    <svg aria-hidden="true">
      ${POWERS.map((power) => {
        const y = `${down(power)}%`;
        return svg`<line x2="100%" y1=${y} y2=${y} stroke="var(--line)" stroke-width="1" />
          <text x="-6" y=${y} dy="0.35em" text-anchor="end">${power ? svg`10<tspan dy="-0.5em" font-size="75%">${power}</tspan>` : 1}</text>`;
      })}
      ${COLUMNS.map((columns) => svg`<text x="${across(columns)}%" y="100%" dy="1.3em" text-anchor="middle">${columns}</text>`)}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${series.map(({ colour, field }) => svg`<polyline points="0,100 ${line(field).join(" ")}" stroke=${colour} />`)}
      </svg>
    </svg>
    <p class="hint">${sweepWords.columns()}</p>
  </figure>`;
}

export function openSweepPlot(): Session {
  const points = sweepPoints(size);
  return playing(points.length, (player) => ({
    boards: () => [],
    stage: () => plot(points.slice(0, player.position)),
    narration: () => (player.atEnd ? sweepWords.counted() : sweepWords.scale()),
  }));
}
