// The case files, for the JavaScript tests.

import { readFileSync } from "node:fs";

export const caseText = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url), "utf8");

/** Each row of a table, as an object of strings. */
export function caseRows(name) {
  const [head, ...rows] = caseText(name)
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(head.map((key, index) => [key, row[index]])));
}

export const gridOf = (text) =>
  text
    .trim()
    .split(/\s*[/\n]\s*/)
    .map((row) => row.split(/\s+/).map(Number));

export const classicTilings = () =>
  caseText("tilings.txt")
    .trim()
    .split("\n\n")
    .map(gridOf)
    .map(([[side, ...hole], ...grid]) => ({ side, hole, grid }));

export const knightProblem = (row) => ({
  rows: Number(row.rows),
  cols: Number(row.cols),
  start: [Number(row.start_row), Number(row.start_col)],
  order: row.order,
});
