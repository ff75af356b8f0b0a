// A page on file:// can't fetch its own source, so it is kept here before anything is drawn. The
// script's text comes through unchanged, and so still matches the hash in the security policy.

const untouched = document.documentElement.cloneNode(true) as HTMLElement;

export const offlineCopy = (): Blob =>
  new Blob(["<!doctype html>\n", untouched.outerHTML], { type: "text/html" });
