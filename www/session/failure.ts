// Turns whatever went wrong into a message.

import { refusalWords } from "../messages/input.ts";
import { page } from "../messages/page.ts";
import type { Refusal } from "../pkg/ellboard.js";
import { Complaint, notice } from "../state/notice.ts";

/** The code and parameters of an error from the solvers. */
export const reasonOf = <Reason>(error: unknown): Reason | undefined => Object(error).reason;

function explain(error: unknown): string {
  if (error instanceof Complaint) return error.words();
  const reason = reasonOf<Refusal | { code: "worker-died" }>(error);
  if (reason?.code === "worker-died") return page.workerDied();
  return (reason && refusalWords(reason)) ?? page.unexpected(String(error));
}

/** Shows an error. A job that the user cancelled is none. */
export function report(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const offers = error instanceof Complaint ? error.offers : [];
  notice.value = { tone: "problem", words: () => explain(error), offers };
}

/** Does something that may be refused, and says whether it worked. */
export function attempt(action: () => unknown): boolean {
  try {
    return action() !== false;
  } catch (error) {
    report(error);
    return false;
  }
}
