// The links in the docs open, and say what the docs say that they do.

import { readFileSync } from "node:fs";
import { expect, test } from "./app.js";

const DOCS = readFileSync(new URL("../../docs/links.md", import.meta.url), "utf8");

test("the examples of docs/links.md", async ({ app }) => {
  const examples = [...DOCS.matchAll(/^\| `(#\S+)` +\| (.+?) +\|$/gm)];
  expect(examples.length).toBeGreaterThan(5);
  await app.open();
  for (const [, link, words] of examples) {
    await app.follow(link);
    await expect(app.narration, link).toContainText(words);
    await expect(app.alert, link).toHaveCount(0);
  }
});
