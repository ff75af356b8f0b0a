import { html } from "lit-html";
import { page } from "../messages/page.ts";
import type { Markup } from "../session/mode.ts";
import { notice } from "../state/notice.ts";
import { button, iconButton } from "./controls.ts";

export function noticeBar(): Markup {
  const now = notice.value;
  const dismiss = () => {
    notice.value = undefined;
  };
  return html`<div class="notices">${
    now &&
    html`<div class="notice ${now.tone}">
      <p role=${now.tone === "problem" ? "alert" : "status"}>${now.words()}</p>
      ${now.offers?.map((offer) => button(offer.label(), offer.accept))}
      ${iconButton("close", page.close(), dismiss)}
    </div>`
  }</div>`;
}
