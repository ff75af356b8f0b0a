// The parts of the side panel. A folded one costs nothing to draw.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Markup } from "../app/mode.ts";

const unfolded = signal<Record<string, boolean>>({});

export function unfold(id: string, open = true): void {
  unfolded.value = { ...unfolded.value, [id]: open };
}

export function section(
  id: string,
  title: string,
  body: () => Markup,
  initially: "open" | "folded" = "open",
): Markup {
  const open = unfolded.value[id] ?? initially === "open";
  const toggle = (event: Event) => {
    event.preventDefault();
    unfold(id, !open);
  };
  return html`<details class="section" id=${id} .open=${live(open)}>
    <summary @click=${toggle}><h2>${title}</h2></summary>
    ${open ? body() : undefined}
  </details>`;
}

/** Large figures over small names. */
export const counters = (figures: [id: string, name: string, value: string][]): Markup =>
  html`<dl class="counters">
    ${figures.map(([id, name, value]) => html`<div><dt>${name}</dt><dd id=${id}>${value}</dd></div>`)}
  </dl>`;
