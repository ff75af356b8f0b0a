// What the checker found, in words.

import { html } from "lit-html";
import { check, checkRefusalWords, checkStory, readingWords } from "../../messages/check.ts";
import { bugWords, doubtWords, faultWords } from "../../messages/faults.ts";
import { squareName } from "../../messages/format.ts";
import { page } from "../../messages/page.ts";
import type { Sentence } from "../../messages/say.ts";
import { section } from "../../panels/section.ts";
import type { Answer, CheckRefusal, Fault } from "../../pkg/ellboard.js";
import { reasonOf } from "../../session/failure.ts";
import type { Markup } from "../../session/mode.ts";
import type { Judging, Shown } from "./judging.ts";
import type { Printed } from "./printed.ts";
import { sizeOf } from "./requirements.ts";

const boardOf = (answer: Answer) => sizeOf(answer) ?? { rows: 0, cols: 0 };

export function narrate(judging: Judging): Sentence | undefined {
  const [shown, failure] = [judging.shown.value, judging.failure.value];
  if (failure) return checkStory.refused(failureWords(failure));
  if (!shown) return undefined;
  const { answer, played } = shown;
  if (played && !played.player.atEnd) return narrateStep(played.printed);
  if (answer.doubt) return checkStory.unreadable(doubtWords(answer.doubt));
  const fault = answer.faults[judging.choice.value.fault];
  const story = answer.unfinished ? checkStory.unfinished : checkStory.invalid;
  const { lead, text } = fault
    ? story(faultWords(fault.reason, boardOf(answer)))
    : judging.options.kind === "tour"
      ? checkStory.validTour(answer.closed ?? false)
      : checkStory.validTiling(answer.classic);
  return {
    lead,
    text: answer.repeats === undefined ? text : text + check.sameAs(answer.repeats + 1),
  };
}

function failureWords(failure: unknown): string {
  const reason = reasonOf<CheckRefusal | { code: "worker-died" }>(failure);
  if (!reason) return page.unexpected(String(failure));
  return reason.code === "worker-died" ? page.workerDied() : checkRefusalWords(reason);
}

function narrateStep(printed: Printed): Sentence {
  const step = printed.step(printed.position);
  if (!step) return checkStory.ready();
  const story = printed.kind === "tour" ? checkStory.move : checkStory.tile;
  return story(printed.name(step.value), squareName(step.square, printed.size), step.joint >= 0);
}

export function bugNote({ answer }: Shown): Markup {
  if (!answer.likelyBug) return undefined;
  return html`<p id="bug" class="note"><b>${check.likelyBug()}</b> ${bugWords(answer.likelyBug)}</p>`;
}

export function faultsPanel(
  { answer }: Shown,
  chosen: number,
  choose: (index: number) => void,
): Markup {
  const { faults, faultCount } = answer;
  if (faults.length === 0) return undefined;
  const item = ({ reason }: Fault, index: number) =>
    html`<li><button aria-current=${index === chosen} @click=${() => choose(index)}>${faultWords(reason, boardOf(answer))}</button></li>`;
  return section(
    "faults",
    check.faults(faultCount),
    () => html`<ol class="faults">${faults.map(item)}</ol>
      ${faultCount > faults.length ? html`<p class="hint">${check.moreFaults(faultCount - faults.length)}</p>` : undefined}`,
  );
}

export function readingPanel({ answer }: Shown): Markup {
  const sentences = readingWords(answer);
  if (sentences.length === 0) return undefined;
  return section("how-read", check.howRead(), () => html`<p>${sentences.join(check.space())}</p>`);
}
