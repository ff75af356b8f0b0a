// The board as text, in the user's coordinates and move numbers.

import { withCrew } from "../jobs/crew.ts";
import { type TextRequest, writeText } from "../jobs/write-text.ts";
import { share } from "../messages/share.ts";
import {
  type Format,
  type KnightRun,
  requireWritable,
  type TextRefusal,
  TilingRun,
} from "../pkg/ellboard.js";
import { reasonOf } from "../session/failure.ts";
import { Complaint } from "../state/notice.ts";
import { coordinates, firstMove } from "../state/settings.ts";

export type AnyRun = TilingRun | KnightRun;
export type TextChoice = "classic" | "tabs" | "csv" | "json" | "list";

/** More would hold up the page. */
const MOST_SQUARES_AT_ONCE = 40_000;

function listFormat(run: AnyRun): Format {
  const style = coordinates.current.value;
  if (style === "0") return "list-from-zero";
  return style === "1" || run instanceof TilingRun ? "list-from-one" : "chess";
}

function request(run: AnyRun, choice: TextChoice): TextRequest {
  const { rows, cols } = run.size;
  requireWritable(rows, cols);
  return {
    kind: run instanceof TilingRun ? "tiling" : "tour",
    rows,
    cols,
    cells: run.cells(),
    format: choice === "list" ? listFormat(run) : choice,
    first: firstMove.current.value === "0" ? "zero" : "one",
  };
}

/** A small board, with tabs between its squares. */
export const gridText = (run: AnyRun): string => writeText(request(run, "tabs"));

/** A board of any size. */
export async function textOf(
  run: AnyRun,
  choice: TextChoice,
  signal?: AbortSignal,
): Promise<string> {
  try {
    const asked = request(run, choice);
    const text =
      asked.cells.length <= MOST_SQUARES_AT_ONCE
        ? writeText(asked)
        : await withCrew({ signal, workers: 1 }, ([hand]) => hand("writeText", asked));
    if (!text) throw new Complaint(share.nothingToList);
    return text;
  } catch (error) {
    const refusal = reasonOf<TextRefusal>(error);
    if (refusal?.code === "too-large-for-text")
      throw new Complaint(() => share.tooLargeForText(refusal));
    if (refusal?.code === "not-for-chess")
      throw new Complaint(() => share.tooWideForChess(refusal.maxCols));
    throw error;
  }
}
