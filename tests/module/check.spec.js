import { expect, test } from "@playwright/test";
import { check, init, tiling, tour } from "../../dist/ellboard.js";

test.beforeAll(init);

const printed = (run) => {
  run.solve();
  return run
    .grid()
    .map((row) => row.join("\t"))
    .join("\n");
};

test("judges every answer, and gives the worst verdict as plain data", () => {
  const good = printed(tour({ rows: 5, cols: 5, start: [0, 0] }));
  const report = check(`${good}\n\n1 4 7 10\n12 9 2 5\n3 6 9 8\n\n${good}`, { kind: "tour" });
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  expect(report).toMatchObject({
    verdict: "invalid",
    answers: [
      { verdict: "valid", rows: 5, cols: 5, start: [0, 0] },
      { verdict: "invalid", rows: 3, cols: 4, problem: "9 appears twice and 11 is missing" },
      { verdict: "valid", repeats: 0 },
    ],
  });
});

test("holds an answer to what is required", () => {
  const text = printed(tiling({ rows: 8, cols: 8, hole: [2, 3] }));
  const first = (options) => check(text, { kind: "tiling", ...options }).answers[0];
  expect(first({ rows: 8, cols: 8, hole: [2, 3] }).classic).toBe("same-numbering");
  expect(first({ hole: [3, 2] }).likelyBug).toEqual({ code: "row-and-column-swapped" });
  expect(first({ rows: 4 }).verdict).toBe("invalid");
  const ring = (dashes) => check("1 4 7\n6 - 2\n3 8 5", { kind: "tour", closed: true, dashes });
  expect([undefined, "removed", "unvisited"].map((dashes) => ring(dashes).verdict)).toEqual([
    "unreadable",
    "valid",
    "invalid",
  ]);
});

test("names a bad argument", () => {
  expect(() => check(7, { kind: "tour" })).toThrow(/^text must be a string/);
  expect(() => check("")).toThrow(/^options must be an object/);
  const bad = {
    kind: "maze",
    rows: 0,
    cols: 1.5,
    hole: [1],
    start: [-1, 0],
    closed: 1,
    dashes: "",
  };
  for (const [name, value] of Object.entries(bad)) {
    expect(() => check("", { kind: "tour", [name]: value })).toThrow(new RegExp(`^${name} must`));
  }
});

test("refuses more than 32 MB, counted in bytes", () => {
  const limit = 32 * 2 ** 20;
  expect(check(" ".repeat(limit), { kind: "tour" }).verdict).toBe("unreadable");
  for (const text of [" ".repeat(limit + 1), "马".repeat(limit / 3 + 1)]) {
    expect(() => check(text, { kind: "tour" })).toThrow("text must be at most 32 MB");
  }
});
