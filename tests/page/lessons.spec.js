import { readFileSync } from "node:fs";
import { PLOT, SEARCHES, TILINGS } from "../../www/modes/lessons/content/figures.ts";
import { expect, test } from "./app.js";

const PROJECTOR = { width: 1024, height: 768 };
const grouped = (number) => number.toLocaleString("en");
const title = (page) => page.locator(".scene-text h2");
const choices = (page) => page.locator(".question button");
const fieldsOf = (page) => new URLSearchParams(new URL(page.url()).hash.split("?")[1]);

/** Presses Page Down until the question is answered. A press during playback skips ahead. */
async function clickToAnswer(app) {
  for (let presses = 0; presses < 30; presses++) {
    if (await app.page.locator(".question button.right").count()) return;
    await app.press("PageDown");
  }
  throw new Error("The clicker did not reach the answer");
}

/** Goes through the open lesson by clicker, and calls `check` at each answer. */
async function clickThrough(app, check) {
  const { page } = app;
  const scenes = await page.locator(".scene-header nav button").count();
  for (let scene = 1; scene <= scenes; scene++) {
    const current = page.locator(".scene-header [aria-current=true]");
    await expect(current).toHaveText(String(scene));
    await clickToAnswer(app);
    await expect(page.locator("#question")).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator("#feedback")).toBeInViewport({ ratio: 0.9 });
    await check?.(scene);
    for (let presses = 0; String(await current.allTextContents()) === String(scene); presses++) {
      expect(presses).toBeLessThan(8);
      await app.press("PageDown");
    }
  }
  await expect(page.locator(".lessons")).toBeVisible();
  return scenes;
}

test("a teacher gives the tiling lesson offline, in Traditional Chinese, by clicker", async ({
  app,
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.setViewportSize(PROJECTOR);
  await app.open("#lessons?lang=zh-Hant");
  await app.button("投影").click();
  await app.press("PageDown");
  await expect(title(page)).toHaveText("先動手試試");
  const scenes = await clickThrough(app, async (scene) => {
    const text = page.locator(".scene-text");
    await expect(text).toBeInViewport({ ratio: 1 });
    expect(await text.evaluate((at) => parseFloat(getComputedStyle(at).fontSize))).toBeGreaterThan(
      20,
    );
    expect(await page.locator(".scene-body").innerText()).not.toMatch(/[A-Za-z]{4}/);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
    if (scene === 2) expect((await app.numbers())[2].slice(1, 3)).toEqual([2, 2]);
    if (scene === 5)
      expect(Math.max(...(await app.numbers()).flat())).toBe(TILINGS.classic.tiles + 1);
  });
  expect(scenes).toBe(6);
  await expect(page.locator(".lessons [aria-current=true]")).toContainText("回溯法");
});

test("a clicker chooses any lesson, and gets through it", async ({ app, page }) => {
  test.slow();
  await page.setViewportSize(PROJECTOR);
  await app.open("#lessons");
  await app.press("p");
  const lessons = await page.locator(".lessons li").count();
  await app.press(...Array(lessons - 1).fill("PageUp"));
  for (let lesson = 1; lesson < lessons; lesson++) {
    const name = await page.locator(".lessons [aria-current=true] b").innerText();
    await expect(page.locator(".lessons b").nth(lesson)).toHaveText(name);
    await app.press("PageDown");
    await expect(page.locator(".scene-header b")).toHaveText(name);
    await clickThrough(app, () => expect(app.alert.filter({ hasText: /./ })).toHaveCount(0));
  }
});

test("Page Up undoes Page Down, across scenes too", async ({ app, page }) => {
  await app.open("#lessons?lesson=divide&scene=3");
  await app.press("PageDown", "PageDown");
  await app.expectStep(3);
  await expect(page.locator(".question")).toHaveCount(0);
  await app.press("PageUp", "PageUp");
  await app.expectStep(1);
  await app.press("PageUp");
  await expect(title(page)).toHaveText("Find the centre tile");
  await app.expectStep(15);
  await app.press("PageUp");
  await app.expectStep(2);
  await app.press("PageUp");
  await app.expectStep(1);
  await expect(page.locator("#feedback")).toHaveText("");
});

test("each wrong choice has its own feedback, and the right one is played", async ({
  app,
  page,
}) => {
  await app.open("#lessons?lesson=divide&scene=2");
  for (const [index, feedback] of [
    /Not quite.\s+That finishes the hole's own quarter/,
    /Not quite.\s+There it touches only one quarter/,
    /Right.\s+It takes one square from each/,
  ].entries()) {
    await app.expectStep(1);
    await choices(page).nth(index).click();
    await expect(page.locator("#feedback")).toHaveText(feedback);
  }
  await app.expectStep(2);
});

test("a student whose program never ends learns why, and which order to use", async ({
  app,
  page,
}) => {
  await app.open("#lessons");
  await page.getByRole("button", { name: /Why is my program slow/ }).click();
  await clickToAnswer(app);
  await expect(page.locator("#feedback")).toContainText("The program is correct");
  await page.getByRole("button", { name: /Another move order/ }).click();
  await expect(page.locator(".scene-text")).toContainText(SEARCHES.best.order);
  await app.button("Show me").click();
  await expect(app.narration).toContainText(`after ${grouped(SEARCHES.best.placed)} placements`);
  await page.getByRole("button", { name: /Fix your own program/ }).click();
  await app.button("Python").click();
  await expect(page.locator(".program")).toContainText("def doomed");
});

test("the link restores a scene as the student left it", async ({ app, page }) => {
  await app.open("#lessons?lesson=backtracking");
  await app.click(1, 2);
  await choices(page).first().click();
  await app.expectLink(/answer=1.*path=/);
  const squares = await app.squares();
  await app.open(new URL(page.url()).hash);
  expect(await app.squares()).toEqual(squares);
  await expect(page.locator("#feedback")).toContainText("Not quite");

  await app.open("#lessons?lesson=divide&scene=3");
  await app.click(5, 6);
  await app.press("Home");
  await expect.poll(() => fieldsOf(page).get("step")).toBe("0");
  await app.open(new URL(page.url()).hash);
  await app.expectStep(0);
  expect((await app.squares())[5][6]).toMatch(/hole/);
  await app.button("Restore it").click();
  expect((await app.squares())[2][2]).toMatch(/hole/);
});

test("a damaged link names its field", async ({ app }) => {
  for (const [fields, name] of [
    ["lesson=magic", "lesson"],
    ["lesson=divide&scene=99", "scene"],
    ["lesson=divide&answer=0", "answer"],
    ["lesson=divide&sceen=2", "sceen"],
  ]) {
    await app.open(`#lessons?${fields}`);
    await expect(app.alert).toContainText(name);
  }
});

test("the plot measures what its lesson says", async ({ app, page }) => {
  test.slow();
  const { sides, budget, hopelessFrom, stuckAt } = PLOT;
  await app.open("#lessons?lesson=two-puzzles&scene=4");
  await expect(app.narration).toContainText("Measured", { timeout: 200_000 });
  const [plain, pruned, warnsdorff, divide] = await page
    .locator(".work-plot tr:has(td)")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent)),
    );
  const over = `over ${grouped(budget)}`;
  const { small, clockwise } = SEARCHES;
  expect([5, 7, 8].map((side) => plain[sides.indexOf(side)])).toEqual([
    grouped(small.placed),
    over,
    grouped(clockwise.placed),
  ]);
  expect(sides.filter((_, index) => pruned[index] === over)).toEqual(
    sides.filter((side) => side >= hopelessFrom),
  );
  expect(warnsdorff).toEqual(
    sides.map((side) => (side === stuckAt ? "stuck" : grouped(side ** 2))),
  );
  expect(divide).toEqual(sides.map((side) => grouped(side ** 2)));
  await app.expectAccessible();
});

test("the list and a scene are accessible, and fit a phone", async ({ app, page }) => {
  for (const [colorScheme, width] of [
    ["light", 1366],
    ["dark", 390],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 768 });
    for (const link of ["#lessons", "#lessons?lesson=slow&scene=6&answer=1&step=21"]) {
      await app.open(link);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await app.expectAccessible();
    }
  }
});

test("every link in the teaching plans opens", async ({ app }) => {
  const plans = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  const links = new Set(plans.match(/(?<=index\.html)#[^\s)`]+/g));
  expect(links.size).toBeGreaterThan(15);
  await app.open();
  for (const link of links) {
    await app.follow(link);
    expect((await app.alert.allInnerTexts()).join(""), link).toBe("");
  }
});
