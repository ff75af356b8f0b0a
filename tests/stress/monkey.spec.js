import { App, expect, test } from "../page/app.js";
import { dice, LONG } from "./dice.js";
import { monkey } from "./monkey.js";

const ROUND = 50;
const [RUNS, ACTIONS] = LONG ? [10, 1000] : [1, 150];

/** Ends whatever is under way, and puts away what no link holds: dialogs, focus, hints and messages. */
async function comeToRest(app) {
  const { page } = app;
  await page.mouse.move(0, 0);
  for (let layer = 0; layer < 4; layer++) await app.press("Escape");
  await page.evaluate(() => document.activeElement.blur());
  await app.chooseLanguage("en");
  for (const name of ["Pause", "Stop", "Done painting"]) {
    await app.button(name).evaluateAll((buttons) => buttons[0]?.click());
  }
  await page.waitForTimeout(400);
}

async function expectLinkRestoresPicture(app, twin) {
  const { hash } = new URL(app.page.url());
  await twin.page.setViewportSize(app.page.viewportSize());
  // Predict keeps its answers with the tab, as a duplicated tab would.
  const answers = await app.page.evaluate(() => ({ ...sessionStorage }));
  await twin.page.evaluate((answers) => void Object.assign(sessionStorage, answers), answers);
  await twin.open(hash);
  await expect(twin.alert, hash).toHaveCount(0);
  await expect.poll(async () => (await picture(twin)) === (await picture(app)), hash).toBe(true);
}

/** The board in a box of fixed size, since a longer sentence under it leaves it less room. */
async function picture(app) {
  const style = await app.page.addStyleTag({
    content: "#board { width: 600px !important; height: 500px !important }",
  });
  const pixels = (await app.board.isVisible()) ? await app.pixels() : "no board";
  await style.evaluate((style) => style.remove());
  return pixels;
}

async function expectControlsAnswer(app) {
  const { hash } = new URL(app.page.url());
  await app.follow("#knight?size=7x9&step=2");
  await app.button("Step").click();
  await app.expectStep(3);
  await expect.poll(() => app.page.workers().length).toBe(0);
  await app.follow(hash);
}

for (let run = 0; run < RUNS; run++) {
  test(`a monkey breaks nothing in ${ACTIONS} actions, run ${run + 1}`, async ({
    app,
    page,
    context,
  }) => {
    test.setTimeout(ACTIONS * 1000);
    await context.addInitScript(() => {
      // Neither can be undone by a test.
      window.print = Element.prototype.requestFullscreen = async () => {};
    });
    page.on("filechooser", () => {});
    const twin = new App(await context.newPage());
    await twin.open();
    await app.open();
    const act = monkey(app, dice(run));
    const diary = [];
    try {
      while (diary.length < ACTIONS) {
        for (let action = 0; action < ROUND; action++) diary.push(await act());
        await comeToRest(app);
        expect(app.faults).toEqual([]);
        await expectLinkRestoresPicture(app, twin);
        await expectControlsAnswer(app);
      }
    } catch (error) {
      console.log(`The last actions were:\n${diary.slice(-ROUND).join("\n")}`);
      throw error;
    }
  });
}
