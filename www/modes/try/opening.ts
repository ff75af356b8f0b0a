// The position that a session begins with: the link's, or else the one that was played last.

import type { AnyRun } from "../../jobs/hand.ts";
import { Link } from "../../link/link.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Shelf } from "./shelf.ts";

export interface KeptBoard<Move> {
  /** As a link holds it. */
  position: string;
  moves: Move[];
}

/** The side panel offers this many. Older ones move up as these are solved or cleared. */
const MOST_OFFERED = 8;

/** Sets up the puzzle's board. Throws if the link's position is damaged or illegal. */
export function opening<Move>(
  { hand, key, read, empty, identity }: Puzzle<Move, AnyRun>,
  link: Link,
  shelf: Shelf,
): { moves: Move[]; isResumed: boolean; kept: KeptBoard<Move>[] } {
  const linked = read(link);
  const kept: KeptBoard<Move>[] = [];
  for (const position of shelf.positions()) {
    if (kept.length > MOST_OFFERED) break;
    try {
      const moves = read(new Link(identity.topic, { [key]: position })) ?? [];
      hand.set(moves);
      if (moves.length > empty.length) kept.push({ position, moves });
    } catch {
      // A damaged board is passed over: nothing that the user could do would bring it back.
    }
  }
  const moves = linked ?? kept[0]?.moves ?? [];
  hand.set(moves);
  return { moves: moves.length > 0 ? moves : empty, isResumed: !linked && kept.length > 0, kept };
}
