// The one message that the page shows at a time.

import { signal } from "@preact/signals-core";

/** Text that is worded when shown, so that it follows a change of language. */
export type Words = () => string;

export interface Offer {
  label: Words;
  accept(): void;
}

export interface Notice {
  tone: "problem" | "news";
  words: Words;
  offers?: Offer[];
}

export const notice = signal<Notice | undefined>();

/** Thrown for input that the page can't use. */
export class Complaint extends Error {
  constructor(
    readonly words: Words,
    readonly offers: Offer[] = [],
  ) {
    super(words());
  }
}

const NEWS_MS = 4000;

/** Says that something worked, for a few seconds. */
export function announce(words: Words): void {
  const news: Notice = { tone: "news", words };
  notice.value = news;
  setTimeout(() => {
    if (notice.value === news) notice.value = undefined;
  }, NEWS_MS);
}
