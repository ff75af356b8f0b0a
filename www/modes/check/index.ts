// Check a program's output.

import "../../styles/check.css";
import { computed } from "@preact/signals-core";
import { html } from "lit-html";
import { jump } from "../../canvas/camera.ts";
import type { Fields, Link } from "../../link/link.ts";
import { PROBLEM_KEYS } from "../../link/problems.ts";
import { check, dashNames } from "../../messages/check.ts";
import { page } from "../../messages/page.ts";
import { button } from "../../panels/controls.ts";
import { section } from "../../panels/section.ts";
import { transport } from "../../panels/transport.ts";
import type { Kind } from "../../pkg/ellboard.js";
import type { Host, Markup, Mode, Session } from "../../session/mode.ts";
import { go } from "../../session/navigation.ts";
import { answerShortcuts, pager, tallyPanel } from "./answers.ts";
import { answerBoard, flyToFault } from "./board.ts";
import { canCarryOn, tryLink } from "./carry-on.ts";
import { bugNote, faultsPanel, narrate, readingPanel } from "./findings.ts";
import { type Choice, Judging } from "./judging.ts";
import { readRequirements, requirementFields, requirementsTable } from "./requirements.ts";
import { listenForText, texts } from "./source.ts";

/** A text up to this length travels in the link. It is enough for a 16×16 grid. */
const MOST_LINKED = 1500;
const TYPING_MS = 300;

const checkMode = (kind: Kind): Mode => ({
  id: "check",
  name: check.name,
  open: (link, host) => openCheck(kind, link, host),
});

export const [checkTiles, checkKnight] = [checkMode("tiling"), checkMode("tour")];

const readChoice = (link: Link): Choice => ({
  answer: (link.whole("answer") ?? 0) - 1,
  fault: (link.whole("fault") ?? 1) - 1,
  step: link.text("step") === "end" ? undefined : link.whole("step"),
});

function openCheck(kind: Kind, link: Link, host: Host): Session {
  const [options, firstChoice] = [readRequirements(link, kind), readChoice(link)];
  const problem = Object.fromEntries(PROBLEM_KEYS.map((key) => [key, link.text(key)]));
  const [text, judging, over] = [texts[kind], new Judging(options), new AbortController()];
  const { shown, choice } = judging;
  let typing: ReturnType<typeof setTimeout> | undefined;

  function judge(choice?: Choice): void {
    if (/\S/.test(text.value)) judging.start(text.value, choice);
    else judging.stop();
  }
  const source = listenForText(kind, over.signal, (how) => {
    clearTimeout(typing);
    if (how === "typed") typing = setTimeout(judge, TYPING_MS);
    else {
      judging.stop();
      jump("fit");
      judge();
    }
  });
  text.value = link.text("text") ?? text.value;
  judge(firstChoice);

  const amend = (changes: Fields) => host.amend({ ...changes, fault: undefined, step: undefined });
  const boards = computed(() => {
    const { answer, played } = shown.value ?? {};
    const fault = () => answer?.faults[choice.value.fault];
    return played ? [answerBoard(played.printed, played.player, fault)] : [];
  });

  function chooseFault(index: number): void {
    const { answer, played } = shown.value ?? {};
    const fault = answer?.faults[index % answer.faults.length];
    if (!fault || !played) return;
    choice.value = { ...choice.value, fault: index % answer.faults.length };
    played.player.seek(played.printed.length);
    flyToFault(fault, played.printed.size);
    document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  }

  function stage(): Markup {
    if (judging.busy.value) {
      return html`<div class="invitation slow">
        <label class="stacked">${check.checking()}<progress></progress></label>
        ${button(page.cancel(), () => judging.stop())}
      </div>`;
    }
    const isWaiting = /\S/.test(text.value) && !shown.value;
    return html`<div class="invitation">
      <h2>${check.invitation[kind]()}</h2>
      <p>${check.howTo()}</p>
      <p class="hint">${check.formats[kind]()}</p>
      ${isWaiting ? button(check.checkNow(), () => judge(), { primary: true }) : undefined}
      ${text.value ? undefined : source.buttons()}
    </div>`;
  }

  function footer(): Markup {
    const { answer, played } = shown.value ?? {};
    if (answer?.doubt?.code !== "ambiguous-dashes") return played && transport(played.player);
    const meanings = ["unvisited", "removed"] as const;
    return html`<div class="footer">
      ${meanings.map((dashes) => button(dashNames[dashes](), () => amend({ dashes }), { primary: true }))}
    </div>`;
  }

  return {
    get player() {
      return shown.value?.played?.player;
    },
    fields() {
      const { answer, fault } = choice.value;
      const isOnly = answer < 0 || shown.value?.tally.verdicts.length === 1 || !text.value;
      const step = shown.value ? shown.value.played?.player.position : choice.value.step;
      return {
        ...problem,
        ...requirementFields(options),
        text: (text.value.length <= MOST_LINKED && text.value.toWellFormed()) || undefined,
        answer: isOnly ? undefined : String(answer + 1),
        fault: fault > 0 && text.value ? String(fault + 1) : undefined,
        // Here a link without a step shows the whole answer, so step 0 must be spelt out.
        step: step === 0 ? "0" : undefined,
      };
    },
    boards: () => boards.value,
    stage,
    controls() {
      const printed = shown.value?.played?.printed;
      const carryOn = () => printed && go(tryLink(printed, options.closed ?? false));
      return [
        pager(judging),
        printed && canCarryOn(printed)
          ? button(check.carryOn(), carryOn, { primary: true })
          : undefined,
      ];
    },
    narration: () => narrate(judging),
    footer,
    panel: () => [
      section("source", check.output(), () => [
        source.editor(),
        text.value ? source.buttons() : undefined,
      ]),
      tallyPanel(judging),
      shown.value && bugNote(shown.value),
      shown.value && faultsPanel(shown.value, choice.value.fault, chooseFault),
      section("requirements", check.requirements(), () =>
        requirementsTable(options, shown.value?.answer, amend),
      ),
      shown.value && readingPanel(shown.value),
    ],
    shortcuts: () => [
      { keys: ["f"], name: check.nextFault, act: () => chooseFault(choice.value.fault + 1) },
      ...answerShortcuts(judging),
    ],
    close() {
      clearTimeout(typing);
      over.abort();
      judging.stop();
    },
  };
}
