// A board whose tours are being counted: what its picture, story and panels share.

import type { ReadonlySignal } from "@preact/signals-core";
import type { Counted, Proof, Published } from "../../pkg/ellboard.js";
import type { Extras } from "./extras.ts";
import type { Picker } from "./picker.ts";
import type { Tally } from "./tally.ts";

export interface Census {
  problem: Counted;
  tally: Tally;
  picker: Picker;
  extras: Extras;
  published: Published | undefined;
  /** Looked for only when the count is 0. */
  proof: ReadonlySignal<Proof | undefined>;
}
