// Hints, and "Finish it for me". Both hold only for the position in which they were asked for.

import { computed, signal } from "@preact/signals-core";
import { withCrew } from "../../jobs/crew.ts";
import { type AnyRun, isSettled } from "../../jobs/hand.ts";
import type { Hint, Size } from "../../pkg/ellboard.js";
import { report } from "../../session/failure.ts";
import { clamp } from "../../state/frames.ts";
import { reducedMotion } from "../../state/media.ts";
import type { Game } from "./game.ts";

/** Finishing takes about this long at most, however many moves are left. */
const FINISH_MS = 6000;
const [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [50, 280];

type Wish = "hint" | "finish";

type Advice<Move> = Hint<Move> | { kind: "thinking" | "finishing" };

export class Coach<Move, Run extends AnyRun> {
  readonly hints = signal(0);
  readonly advice = computed(() => {
    const given = this.#given.value;
    return given?.position === this.game.now ? given.advice : undefined;
  });
  readonly #given = signal<{ position: unknown; advice: Advice<Move> } | undefined>();
  #finished: Move[] | undefined;
  #search: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly game: Game<Move, Run>,
    readonly problem: Size,
  ) {}

  get isBusy(): boolean {
    const kind = this.advice.value?.kind;
    return kind === "thinking" || kind === "finishing";
  }

  /** Whether the last moves on the board were the coach's. */
  get hasFinished(): boolean {
    return this.game.now.moves === this.#finished;
  }

  /** Most positions are settled at once. The others go to a worker, for a longer search. */
  ask(wish: Wish): void {
    this.stop();
    const { hand, now } = this.game;
    if (now.status === "solved") return;
    this.game.remark.value = undefined;
    const quick = hand.hint(false);
    if (isSettled(quick)) {
      this.#answer(quick, wish);
      return;
    }
    this.#give({ kind: "thinking" });
    this.#search = new AbortController();
    withCrew({ signal: this.#search.signal, workers: 1 }, ([worker]) =>
      worker("thoroughHint", { problem: this.problem, moves: now.moves }),
    ).then(
      (found) => {
        if (this.advice.value?.kind !== "thinking") return;
        const hint = found as Hint<Move>;
        if (hint.kind === "play") hand.adopt([...now.moves, ...hint.completion]);
        this.#answer(hint.kind === "unknown" ? quick : hint, wish);
      },
      (error) => {
        if (error.name !== "AbortError") this.stop();
        report(error);
      },
    );
  }

  /** Does what the advice says. */
  follow(): void {
    const [advice, { moves }] = [this.advice.value, this.game.now];
    if (advice?.kind === "play") this.game.change([...moves, advice.next]);
    if (advice?.kind === "undo") this.game.change(moves.slice(0, -advice.moves));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#search?.abort();
    this.#given.value = undefined;
  }

  #give(advice: Advice<Move>): void {
    this.#given.value = { position: this.game.now, advice };
  }

  #answer(hint: Hint<Move>, wish: Wish): void {
    if (wish === "hint") this.hints.value++;
    if (wish === "finish" && hint.kind === "play") this.#finish(hint.completion);
    else this.#give(hint);
  }

  #finish(completion: Move[]): void {
    const { game } = this;
    const pause = clamp(FINISH_MS / completion.length, SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS);
    const share = reducedMotion.value ? 1 : pause / FINISH_MS;
    const stride = Math.max(1, Math.round(share * completion.length));
    const advance = (done: number) => {
      const moves = [...game.now.moves, ...completion.slice(done, done + stride)];
      const isLast = done + stride >= completion.length;
      if (isLast) this.#finished = moves;
      game[done === 0 ? "change" : "extend"](moves);
      if (isLast) return;
      this.#give({ kind: "finishing" });
      this.#timer = setTimeout(() => this.isBusy && advance(done + stride), pause);
    };
    advance(0);
  }
}
