// Typed text and links, good and bad.

import { expect, test } from "./app.js";

test("a board is read as people type it", async ({ app }) => {
  await app.open("#tiles?coords=1");
  const boards = [
    ["8 2 2", "size=8x8&hole=2,2"],
    ["  4 ,1,  3 ", "size=4x4&hole=1,3"],
    ["１６　５，１２", "size=16x16&hole=5,12"],
    ["7×13", "size=7x13&hole=5,12"],
    ["4 * 4", "size=4x4&hole=3,3"],
    ["5Ｘ８ (0, 1)", "size=5x8&hole=0,1"],
    ["2^10", "size=1024x1024&hole=0,1"],
    ["\u200b2⁵\u00a0", "size=32x32&hole=0,1"],
  ];
  for (const [text, fields] of boards) {
    await app.type("Board", text);
    await app.expectLink(new RegExp(`^#tiles\\?${fields}&coords=1$`));
  }
  await expect(app.field("Board")).toHaveValue("32×32");
});

test("a square is read in the chosen coordinates", async ({ app }) => {
  await app.open("#knight?size=8x8&step=1");
  await app.button("Options").click();
  await app.menu("Move numbers").selectOption("0");
  expect((await app.squares())[0][0]).toBe("move 0, the knight is here");
  for (const [style, text, start, shown] of [
    ["1", "（３，２）", "2,1", "3, 2"],
    ["chess", "B1", "7,1", "b1"],
    ["0", "h8", "0,7", "0, 7"],
  ]) {
    await app.menu("Coordinates").selectOption(style);
    await app.type("Start", text);
    await app.expectLink(new RegExp(`start=${start}&`));
    await expect(app.field("Start")).toHaveValue(shown);
  }
  await app.type("Start", "6 1 2");
  await app.type("Order", " ８ ７,6,5 1234");
  await app.expectLink(/size=6x6&start=1,2&method=backtracking&order=87651234/);
});

test("bad text is named, stays in its field, and leaves the board alone", async ({ app }) => {
  const refusals = {
    "#tiles?step=9": [
      ["Board", "0", "not 0"],
      ["Board", "12", "143 to cover are not a multiple of 3"],
      ["Board", "4097", "from 1 to 4096"],
      ["Board", "2^25", "16,777,216"],
      ["Board", "8.5", "“8.5” is not a board size"],
      ["Board", "-8", "“-8” is not a board size"],
      ["Board", "1,024", "one number or two"],
      ["Board", "5×8 2", "not a board size"],
      ["Board", "99999999999", "larger than any board"],
      ["Board", "<b>8</b>", "“<b>8</b>”"],
      ["Board", "8 8 0", "off the 8×8 board"],
      ["Hole", "2, 9", "The hole 2, 9 is off the 8×8 board"],
      ["Hole", "2", "not a square"],
    ],
    "#knight?step=9": [
      ["Order", "12345677", "7 is repeated"],
      ["Order", "1234", "only 4"],
      ["Order", "01234567", "“0”"],
      ["Board", "65", "from 1 to 64"],
      ["Start", "f1", "off the 5×5 board"],
    ],
  };
  for (const [link, cases] of Object.entries(refusals)) {
    await app.open(link);
    const before = await app.squares();
    for (const [field, text, cause] of cases) {
      await app.type(field, text);
      await expect(app.alert).toContainText(cause);
      await expect(app.field(field)).toHaveValue(text);
    }
    expect(await app.squares()).toEqual(before);
  }
});

test("a wrong area comes with the nearest sizes that work", async ({ app }) => {
  await app.open();
  await app.type("Board", "9");
  await expect(app.button("Use 8×8")).toBeVisible();
  await app.button("Use 10×10").click();
  await expect(app.field("Board")).toHaveValue("10×10");
  await expect(app.alert).toBeHidden();
});

test("a damaged link is named, and the last good board stays", async ({ app }) => {
  await app.open("#tiles?size=4x4&step=5");
  const before = await app.squares();
  const damaged = [
    ["#tiels?size=8x8", "“tiels”"],
    ["#tiles?size=8xx8x8", "size is"],
    ["#tiles?hole=2", "hole is “2”"],
    ["#tiles?hole=9,9", "off the 8×8 board"],
    ["#tiles?step=-1", "step is “-1”"],
    ["#tiles?step=1e3", "step is “1e3”"],
    ["#tiles?size=4&size=8", "two values"],
    ["#tiles?mode=fly", "mode is “fly”"],
    ["#tiles?view=1,2", "view is"],
    ["#tiles?lang=%E0", "lang is"],
    ["#knight?method=magic", "method is “magic”"],
    ["#knight?order=1234567", "only 7"],
    ["#knight?blocked=0,0", "The start is blocked"],
  ];
  for (const [link, cause] of damaged) {
    await app.follow(link);
    await expect(app.alert).toContainText(cause);
    expect(await app.squares()).toEqual(before);
  }
  await app.open("#knight?size=0");
  await expect(app.alert).toContainText("not 0");
  expect(await app.squares()).toHaveLength(5);
  await app.open("#tiles?size=4x4&amp;stpe=3");
  await expect(app.alert).toContainText("“stpe”");
  expect(await app.squares()).toHaveLength(4);
});

test("Back and Forward go between problems, each at its step", async ({ app, page }) => {
  await app.open("#tiles?size=4x4&hole=1,1");
  await app.press("ArrowRight", "ArrowRight");
  await app.expectLink(/step=2/);
  await app.type("Board", "8");
  await app.expectLink(/8x8/);
  await page.goBack();
  await app.expectStep(2);
  await page.goForward();
  await expect(app.field("Board")).toHaveValue("8×8");
});

// Links live in slides for years. These freeze what their fields and step numbers mean.
test("released links keep their meaning", async ({ app }) => {
  const goldens = [
    ["#tiles?size=8x8&hole=2,2&step=12", "Tile 6 covers"],
    ["#tiles?size=8x8&hole=2,2&step=18", "Cover this 4×4 board, whose hole is at (3, 4)"],
    ["#tiles?size=8x8&hole=2,2&visit=by-level&step=8", "tile 8 covers"],
    ["#tiles?size=13x19&hole=6,6&step=29", "This 13×6 board is covered"],
    ["#tiles?size=16777216x16777216&hole=12345678,42&step=end", "93,824,992,236,885 tiles"],
    [
      "#knight?size=8x8&start=0,0&method=backtracking&order=12345678&step=500",
      "Nothing is left to try from (3, 3), so unmark it and go back to move 54",
    ],
    ["#knight?size=8x8&start=0,0&method=pruned&order=87651234&step=end", "1,118 placements"],
    [
      "#knight?size=6x6&start=0,0&method=pruned&closed=1&step=100",
      "a way in and a way out of (1, 0)",
    ],
    [
      "#knight?size=8x8&start=3,3&method=warnsdorff&ties=outermost&step=30&coords=chess",
      "f1 has the fewest, 3",
    ],
    [
      "#knight?size=20x20&start=0,0&method=divide&ride=1&step=123&first=0",
      "Move 122 lands on (18, 10)",
    ],
  ];
  for (const [link, narration] of goldens) {
    await app.open(link);
    await expect.soft(app.narration, link).toContainText(narration, { timeout: 2000 });
  }
});
