// A scene's text, its question, and the buttons that lead on.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { lessonWords } from "../../messages/lessons.ts";
import { button, iconButton } from "../../panels/controls.ts";
import { icon } from "../../panels/icons.ts";
import type { Markup } from "../../session/mode.ts";
import { go } from "../../session/navigation.ts";
import { narrow } from "../../state/media.ts";
import type { Guide } from "./guide.ts";
import type { Choice } from "./lesson.ts";
import { listLink, sceneLink } from "./links.ts";

function bringIntoSight(element?: Element | null): void {
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));
}

/** Comes into sight whenever `news` changes: a clicker can't scroll, and a phone shows little. */
const landmark = (news: unknown): Markup =>
  guard([news], () => html`<div class="landmark" ${ref((at) => bringIntoSight(at))}></div>`);

const sceneText = ({ scene }: Guide): Markup =>
  html`<div class="scene-text" aria-live="polite"><h2>${scene.title()}</h2><p>${scene.text()}</p></div>`;

/** On a phone the text comes here, above the board that it introduces. */
export function sceneHeader(guide: Guide): Markup {
  const { lesson, scene } = guide;
  return html`<div class="mode-row scene-header">
      ${landmark(scene)}
      <div>
        ${iconButton("previous", lessonWords.all(), () => go(listLink(lesson)))}
        <b>${lesson.title()}</b>
      </div>
      <nav class="segments" aria-label=${lessonWords.sceneList()}>
        ${lesson.scenes.map((other, index) => {
          const name = lessonWords.sceneName(index + 1, other.title());
          return html`<button aria-current=${other === scene} aria-label=${name} title=${name}
            @click=${() => go(sceneLink(lesson, index + 1))}>${index + 1}</button>`;
        })}
      </nav>
    </div>
    ${narrow.value ? sceneText(guide) : undefined}`;
}

function question(guide: Guide): Markup {
  const { asks, choices } = guide.scene.question;
  const chosen = guide.chosen.value;
  const option = (choice: Choice, index: number) =>
    html`<button class=${choice === chosen && choice.right ? "right" : ""} aria-pressed=${choice === chosen}
      @click=${() => guide.choose(choice)}>
      <span class="chip">${choice === chosen ? icon(choice.right ? "tick" : "close") : "ABCD"[index]}</span>
      ${choice.label()}
    </button>`;
  return html`<div class="question" role="group" aria-labelledby="question">
    <h3 id="question">${asks()}</h3>
    ${choices.map(option)}
    <p id="feedback" aria-live="polite">${
      chosen &&
      html`<b class=${chosen.right ? "right" : ""}>${chosen.right ? lessonWords.right() : lessonWords.notQuite()}</b>
        ${chosen.feedback()}`
    }</p>
    ${chosen || !narrow.value ? landmark(chosen) : undefined}
  </div>`;
}

/** On a phone the question is below the board, where a student would miss it. */
function prompt({ isAsking, chosen }: Guide): Markup {
  if (!isAsking) return html`<span class="hint">${lessonWords.questionFollows()}</span>`;
  if (!narrow.value || chosen.value) return undefined;
  const show = () => bringIntoSight(document.querySelector(".question"));
  return button(lessonWords.seeQuestion(), show, { primary: true });
}

export function scenePanel(guide: Guide, isAltered: boolean, modePanel: Markup): Markup {
  const { name, act } = guide.next();
  const onward = () => {
    if (name === lessonWords.showMe) bringIntoSight(document.querySelector(".stage"));
    act();
  };
  const { leadsTo } = guide.scene;
  const restore = () => go(sceneLink(guide.lesson, guide.number));
  const body = html`<div class="scene-body" tabindex="0" role="group" aria-label=${guide.scene.title()}>
    ${narrow.value ? undefined : sceneText(guide)}
    ${isAltered ? html`<p class="note">${lessonWords.changed()} ${button(lessonWords.restore(), restore)}</p>` : undefined}
    ${guide.isAsking ? question(guide) : undefined}
    ${leadsTo && html`<a href=${leadsTo.link}>${leadsTo.name()}</a>`}
    ${modePanel ? html`<div class="mode-panel">${modePanel}</div>` : undefined}
  </div>`;
  return html`${keyed(guide.scene, body)}
    <div class="scene-buttons">
      ${iconButton("previous", lessonWords.back(), () => guide.back())}
      ${prompt(guide)}
      <button id="onward" class=${name === lessonWords.showAnswer ? "" : "primary"} @click=${onward}>
        ${name()} ${icon("next")}
      </button>
    </div>`;
}
