// A scene's text, its question, and the buttons that lead on.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import type { Markup } from "../../app/mode.ts";
import { go } from "../../app/navigation.ts";
import { lessonWords } from "../../messages/lessons.ts";
import { button, iconButton } from "../../panels/controls.ts";
import { icon } from "../../panels/icons.ts";
import { narrow } from "../../state/media.ts";
import type { Guide } from "./guide.ts";
import type { Choice } from "./lesson.ts";
import { listLink, sceneLink } from "./links.ts";

const sceneText = ({ scene }: Guide): Markup =>
  html`<div class="scene-text" aria-live="polite"><h2>${scene.title()}</h2><p>${scene.text()}</p></div>`;

/** On a phone the text comes here, above the board that it introduces. */
export function sceneHeader(guide: Guide): Markup {
  const { lesson, scene } = guide;
  return html`<div class="mode-row scene-header">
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

/** A clicker can't scroll, so what has just appeared must come into sight by itself. */
function bringIntoSight(element?: Element): void {
  if (!narrow.value) queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));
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
    ${guard([chosen], () => html`<div ${ref((end) => bringIntoSight(end))}></div>`)}
  </div>`;
}

export function scenePanel(guide: Guide, isAltered: boolean, modePanel: Markup): Markup {
  const { name, act } = guide.next();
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
      <span class="hint">${guide.isAsking ? undefined : lessonWords.questionFollows()}</span>
      <button id="onward" class=${name === lessonWords.showAnswer ? "" : "primary"} @click=${act}>
        ${name()} ${icon("next")}
      </button>
    </div>`;
}
