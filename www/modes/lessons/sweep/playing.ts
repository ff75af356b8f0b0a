// The sweep is worked out at once, so playing it is only a matter of how much to show.

import { transport } from "../../../panels/transport.ts";
import { type Playable, Player } from "../../../player/player.ts";
import type { Session } from "../../../session/mode.ts";

function counter(length: number): Playable {
  let position = 0;
  const verdict = () => (position === length ? "solved" : undefined);
  const seek = (to: number) => {
    position = Math.min(to, length);
  };
  return {
    get position() {
      return position;
    },
    length,
    explored: length,
    seek,
    verdict,
    solve(steps) {
      seek(position + steps);
      return verdict() ?? "paused";
    },
  };
}

/** A session of so many steps, with a transport. */
export function playing(
  steps: number,
  parts: (player: Player) => Pick<Session, "boards" | "stage" | "narration">,
): Session {
  const player = new Player(counter(steps));
  return {
    ...parts(player),
    player,
    fields: () => ({}),
    footer: () => transport(player),
    close() {},
  };
}
