// Makes the README's pictures from the page itself: its own videos, joined by ffmpeg, and a screenshot.

import { execFileSync } from "node:child_process";
import { withPage } from "../bench/browser.js";

/** @param {string} link @param {string} file */
const film = (link, file) =>
  withPage(link, async (page) => {
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("dialog").getByRole("combobox").first().selectOption("20");
    const saving = page.waitForEvent("download", { timeout: 600_000 });
    await page.getByRole("button", { name: "Save MP4" }).click();
    await (await saving).saveAs(file);
    return ["-i", file];
  });

const inputs = [
  ...(await film("#tiles", "test-results/tiles.mp4")),
  ...(await film("#knight", "test-results/knight.mp4")),
];
const board = "fps=12,crop=680:660:300:0,scale=400:-1";
const filter = `[0]${board}[a];[1]${board}[b];[a][b]hstack,split[c][d];[c]palettegen=128[p];[d][p]paletteuse=none`;
execFileSync("ffmpeg", [
  "-v",
  "error",
  "-y",
  ...inputs,
  "-filter_complex",
  filter,
  "docs/ellboard.gif",
]);

await withPage("#tiles?size=16&hole=4,11&step=158", (page) =>
  page.screenshot({ path: "docs/screenshot.png" }),
);
