import {
  Checked,
  type Dashes,
  type Kind,
  type Report,
  requireTextLength,
  type Square,
} from "../pkg/ellboard.js";
import { loadedModule } from "./init.ts";

/** What every answer must meet. Whatever is left out is inferred from the text. */
export interface CheckOptions {
  kind: Kind;
  rows?: number;
  cols?: number;
  hole?: Readonly<Square>;
  start?: Readonly<Square>;
  /** `true` requires a closed tour. As for the solvers, `false` requires nothing. */
  closed?: boolean;
  /** What a dash means in a tour's grid. */
  dashes?: Dashes;
}

/** Throws if a text is too long to check. Its length is known at once; its bytes take counting. */
export function requireCheckable(text: string): void {
  requireTextLength(text.length);
  requireTextLength(new Blob([text]).size);
}

/** Finds every tiling or tour in a program's output, and judges each one. */
export function check(text: string, options: CheckOptions): Report {
  loadedModule();
  if (typeof text === "string") requireCheckable(text);
  return new Checked(text, options).intoReport();
}
