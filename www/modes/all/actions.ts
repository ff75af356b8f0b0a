// The buttons: start a count or cancel it, turn to a board in reach, and choose a tour.

import { html } from "lit-html";
import { sizeField } from "../../link/link.ts";
import { allTours } from "../../messages/all-tours.ts";
import { controls } from "../../messages/controls.ts";
import { count, sizeName } from "../../messages/format.ts";
import { page } from "../../messages/page.ts";
import { button, field, iconButton } from "../../panels/controls.ts";
import { transport } from "../../panels/transport.ts";
import type { Host, Markup, Shortcut } from "../../session/mode.ts";
import type { Census } from "./census.ts";
import type { Picker } from "./picker.ts";
import type { OutOfReach, Tally } from "./tally.ts";

/** One button starts and cancels, so that it keeps the keyboard's focus. */
export function countActions(tally: Tally): Markup {
  const progress = tally.counting.progress.value;
  const isStored = tally.total.value !== undefined;
  return html`<div class="counting">
    ${
      progress &&
      html`<progress aria-label=${allTours.progress()} value=${progress.share}></progress>
        <span id="time-left">${allTours.timeLeft(progress.share, tally.secondsLeft)}</span>`
    }
    ${
      progress
        ? button(page.cancel(), () => tally.counting.cancel())
        : button((isStored ? allTours.countHere : allTours.count)(), () => tally.count(), {
            primary: !isStored,
          })
    }
  </div>`;
}

function offers({ problem }: Census, { largest, closedWorks }: OutOfReach, host: Host): Markup {
  const smaller = { size: sizeField(largest), start: problem.start && "0,0", blocked: undefined };
  return [
    button(controls.use(sizeName(largest)), () => host.amend(smaller), { primary: true }),
    closedWorks ? button(allTours.countClosed(), () => host.amend({ closed: "1" })) : undefined,
  ];
}

export const pickerShortcuts = (picker: Picker): [Shortcut, Shortcut, Shortcut] => [
  { keys: ["b"], name: allTours.previous, act: () => picker.move(-1n) },
  { keys: ["n"], name: allTours.next, act: () => picker.move(1n) },
  { keys: ["r"], name: allTours.random, act: () => picker.draw() },
];

function tourActions({ picker, extras }: Census, total: bigint): Markup {
  const [previous, next, random] = pickerShortcuts(picker);
  const number = picker.number.value;
  const hasMap = extras.starts.value.size > 0;
  const text = number === undefined ? "" : count(number);
  return html`<div class="tour-picker">
    ${field(allTours.tourNumber(), text, Math.max(4, count(total).length), (typed) => picker.type(typed))}
    ${iconButton("previous", previous.name(), previous.act)}
    ${iconButton("next", next.name(), next.act)}
    ${button(random.name(), random.act, { primary: number === undefined })}
    ${hasMap && number !== undefined ? button(allTours.showMap(), () => picker.clear()) : undefined}
    ${picker.finding.progress.value && slowFinding(picker)}
  </div>`;
}

/** Its style keeps it out of sight unless the tour is slow to come. */
const slowFinding = (picker: Picker): Markup =>
  html`<div class="counting finding">
    <progress aria-label=${allTours.finding()}></progress>
    ${button(page.cancel(), () => picker.cancel())}
  </div>`;

export function footer(census: Census, host: Host): Markup {
  const { tally, picker } = census;
  const [total, outOfReach] = [tally.total.value, tally.outOfReach.value];
  const actions = () => {
    if (outOfReach) return offers(census, outOfReach, host);
    if (total) return total.tours > 0n ? tourActions(census, total.tours) : undefined;
    return tally.planning.progress.value ? undefined : countActions(tally);
  };
  return html`${picker.ride.tour.value && transport(picker.player)}
    <div class="footer">${actions()}</div>`;
}
