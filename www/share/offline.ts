// A page on file:// can't fetch its own source, so it is kept here before anything is drawn. The
// script's text comes through unchanged, and so still matches the hash in the security policy.

const SOURCE = `<!doctype html>\n${document.documentElement.outerHTML}`;

export const offlineCopy = (): Blob => new Blob([SOURCE], { type: "text/html" });
