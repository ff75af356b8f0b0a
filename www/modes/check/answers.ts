// Getting about among several answers.

import { html } from "lit-html";
import { fly } from "../../canvas/camera.ts";
import type { Tally } from "../../jobs/check.ts";
import { tidy } from "../../link/typed.ts";
import { check, verdictNames } from "../../messages/check.ts";
import { count } from "../../messages/format.ts";
import { button, field, iconButton } from "../../panels/controls.ts";
import { counters } from "../../panels/section.ts";
import type { Markup, Shortcut } from "../../session/mode.ts";
import { Complaint } from "../../state/notice.ts";
import type { Judging } from "./judging.ts";

function several(judging: Judging): Tally | undefined {
  const tally = judging.shown.value?.tally;
  return tally && tally.verdicts.length > 1 ? tally : undefined;
}

/** Past either end, it goes round. */
function turnTo(judging: Judging, index: number): void {
  const total = several(judging)?.verdicts.length ?? 1;
  fly("fit");
  judging.chooseAnswer((index + total) % total);
}

export function answerShortcuts(judging: Judging): Shortcut[] {
  const turn = (by: number) => () => turnTo(judging, judging.choice.value.answer + by);
  if (!several(judging)) return [];
  return [
    { keys: ["b"], name: check.previousAnswer, act: turn(-1) },
    { keys: ["n"], name: check.nextAnswer, act: turn(1) },
  ];
}

export function pager(judging: Judging): Markup {
  const [total, [previous, next]] = [several(judging)?.verdicts.length, answerShortcuts(judging)];
  if (!total || !previous || !next) return undefined;
  const accept = (text: string) => {
    const number = Number(tidy(text).replaceAll(",", ""));
    if (!Number.isInteger(number) || number < 1 || number > total)
      throw new Complaint(() => check.noSuchAnswer(total));
    turnTo(judging, number - 1);
  };
  const number = String((judging.shown.value?.index ?? 0) + 1);
  return html`${field(check.answer(), number, String(total).length + 1, accept)}
    <span class="hint">/ ${count(total)}</span>
    ${iconButton("back", previous.name(), previous.act)} ${iconButton("step", next.name(), next.act)}`;
}

const tallied = new WeakMap<Tally, number[]>();

/** How many answers are valid, unreadable, invalid and repeated. */
function totals(tally: Tally): number[] {
  const howMany = (marks: Uint8Array, wanted: number) =>
    marks.reduce((sum, mark) => sum + Number(mark === wanted), 0);
  const found = tallied.get(tally) ?? [
    ...[0, 1, 2].map((verdict) => howMany(tally.verdicts, verdict)),
    howMany(tally.repeats, 1),
  ];
  tallied.set(tally, found);
  return found;
}

export function tallyPanel(judging: Judging): Markup {
  const tally = several(judging);
  if (!tally) return undefined;
  const [valid = 0, unreadable = 0, invalid = 0, repeats = 0] = totals(tally);
  const seeker = (label: string, marks: Uint8Array) => {
    const seek = () => {
      const later = marks.findIndex((mark, at) => mark > 0 && at > judging.choice.value.answer);
      turnTo(judging, later < 0 ? marks.findIndex(Boolean) : later);
    };
    return button(label, seek);
  };
  const figures: [string, string, number][] = [
    ["valid", verdictNames.valid(), valid],
    ["invalid", verdictNames.invalid(), invalid],
    ["unreadable", verdictNames.unreadable(), unreadable],
    ["repeats", check.repeats(), repeats],
  ];
  return html`<div class="summary">
    ${counters(figures.map(([id, name, total]) => [id, name, count(total)]))}
    <div class="actions">
      ${invalid + unreadable > 0 ? seeker(check.nextWrong(), tally.verdicts) : undefined}
      ${repeats > 0 ? seeker(check.nextRepeat(), tally.repeats) : undefined}
    </div>
  </div>`;
}
