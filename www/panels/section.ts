// The parts of the side panel. A folded one costs nothing to draw.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Markup } from "../session/mode.ts";

const unfolded = signal<Record<string, boolean>>({});

export function unfold(id: string, open = true): void {
  unfolded.value = { ...unfolded.value, [id]: open };
}

let featured: readonly string[] | undefined;

/** Draws a panel with only these sections, which start open whatever was folded elsewhere. */
export function featuring(ids: readonly string[], panel: () => Markup): Markup {
  featured = ids;
  try {
    return panel();
  } finally {
    featured = undefined;
  }
}

export function section(
  id: string,
  title: string,
  body: () => Markup,
  initially: "open" | "folded" = "open",
): Markup {
  if (featured && !featured.includes(id)) return undefined;
  const key = featured ? `featured ${id}` : id;
  const open = unfolded.value[key] ?? (featured !== undefined || initially === "open");
  const toggle = (event: Event) => {
    event.preventDefault();
    unfold(key, !open);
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
