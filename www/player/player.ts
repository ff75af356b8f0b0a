// Plays a run. It does one thing at a time, in slices short enough to leave the page live.

import { batch, signal } from "@preact/signals-core";
import type { Outcome } from "../pkg/ellboard.js";
import { progress } from "../state/frames.ts";
import { speed } from "../state/settings.ts";

export interface Playable {
  readonly position: number;
  /** The number of steps in all, once that is known. */
  readonly length: number | undefined;
  /** Any position up to this one is quick to reach. */
  readonly explored: number;
  /** Whether it spans so many orders of size that play must speed up as it goes. */
  readonly accelerates?: boolean;
  seek(position: number): void;
  solve(maxSteps: number): Outcome;
  verdict(): Outcome | undefined;
}

/** Takes at most so many steps, and says whether it has finished. */
export type Advance = (steps: number) => boolean;

export const WHOLE_RUN_SECONDS = 20;
const SLICE_MS = 28;
export const MOTION_MS = 360;
/** Any faster, and motion would only blur. */
const FASTEST_WITH_MOTION = 10;

const motionAt = (rate: number): number =>
  rate > FASTEST_WITH_MOTION ? 0 : Math.min(MOTION_MS, 850 / rate);

export class Player {
  readonly activity = signal<"paused" | "playing" | "seeking">("paused");
  /** Where a long seek is heading, if that is known. */
  readonly target = signal<number | undefined>();
  /** Changes whenever the run may have. */
  readonly #changes = signal(0);
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #advance: Advance | undefined;
  /** Steps a second, while they are not the user's choice. */
  #ownRate: number | undefined;
  #motion = { since: 0, duration: 0 };
  #pose: number | undefined;

  /** With `stops`, a step goes to the next of those positions. */
  constructor(
    readonly run: Playable,
    readonly stops?: number[],
  ) {}

  /** Whatever reads this is drawn again when the run moves. */
  get position(): number {
    void this.#changes.value;
    return this.run.position;
  }

  get atEnd(): boolean {
    return this.position === this.run.length;
  }

  /** Whether steps are going by too fast to read. */
  get isBlurred(): boolean {
    const activity = this.activity.value;
    return activity === "seeking" || (activity === "playing" && this.#rate() > FASTEST_WITH_MOTION);
  }

  /** How far the last step's motion has come, from 0 to 1. Only a single step forward has any. */
  motion(): number {
    void this.#changes.value;
    return this.#pose ?? progress(this.#motion.since, this.#motion.duration);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.activity.value = "paused";
    this.target.value = undefined;
  }

  toggle(): void {
    if (this.activity.value === "paused") this.play();
    else this.pause();
  }

  /** Plays on to the next solution or verdict. */
  play(): void {
    if (this.atEnd) this.seek(0);
    let [owed, last] = [1, performance.now()];
    this.#loop("playing", () => {
      const [now, rate] = [performance.now(), this.#rate()];
      // A tab that was hidden has nothing to catch up on.
      owed += (rate * Math.min(now - last + 0.01, 100)) / 1000;
      last = now;
      const steps = Math.floor(owed);
      owed = Number.isFinite(owed) ? owed - steps : 0;
      if (steps === 0) return false;
      if (steps > 1 && !this.stops) return this.#playMany(steps);
      this.#stepOnce(motionAt(rate));
      return this.run.verdict() !== undefined;
    });
  }

  /** Plays on to a position, past any solutions, at `rate` steps a second. */
  playTo(target: number, rate: number): void {
    const [{ run }, since] = [this, performance.now()];
    const first = run.position + 1;
    const tick = () => {
      const due = Math.min(target, first + Math.floor((rate * (performance.now() - since)) / 1000));
      if (due === run.position + 1) this.#stepOnce(motionAt(rate));
      else if (due > run.position) this.#slice(this.#toward(due));
      return run.position >= target || run.position === run.length;
    };
    this.#loop("playing", tick, rate);
  }

  step(): void {
    this.pause();
    if (!this.atEnd) this.#stepOnce(MOTION_MS);
  }

  back(): void {
    const { position } = this.run;
    this.seek(
      this.stops
        ? (this.stops.findLast((stop) => stop < position) ?? 0)
        : Math.max(0, position - 1),
    );
  }

  /** `"end"` is the first solution or verdict. */
  seek(target: number | "end"): void {
    const { run } = this;
    if (target === "end") {
      run.seek(0);
      this.solve();
      return;
    }
    run.seek(Math.min(target, run.explored));
    this.drive(this.#toward(target));
    if (this.activity.value === "seeking") this.target.value = target;
  }

  /** Goes flat out to the next solution or verdict. */
  solve(): void {
    this.drive((steps) => this.run.solve(steps) !== "paused");
  }

  /** Goes flat out until `advance` has finished, or the user pauses. */
  drive(advance: Advance): void {
    this.#loop("seeking", () => this.#slice(advance));
    this.#advance = advance;
  }

  /** Looks at another position, part of the way through its motion, and comes straight back. */
  peek<Sight>(position: number, motion: number, look: () => Sight): Sight {
    const home = this.run.position;
    const go = (to: number, pose?: number) => {
      this.run.seek(to);
      this.#pose = pose;
      this.#moved(0);
    };
    return batch(() => {
      try {
        go(position, motion);
        return look();
      } finally {
        go(home);
      }
    });
  }

  isDriving(advance: Advance): boolean {
    return this.activity.value === "seeking" && this.#advance === advance;
  }

  #toward(target: number): Advance {
    const { run } = this;
    return (steps) => {
      run.seek(Math.min(target, run.position + steps));
      return run.position === target || run.position === run.length;
    };
  }

  #rate(): number {
    if (this.#ownRate) return this.#ownRate;
    const choice = speed.current.value;
    if (choice === "max") return Infinity;
    const stride = this.run.accelerates ? 1 + this.run.position / 2 : 1;
    if (choice !== "whole") return (stride * Number(choice)) / (this.stops ? 2 : 1);
    const steps = this.stops?.length ?? this.run.length;
    return steps === undefined ? Infinity : steps / WHOLE_RUN_SECONDS;
  }

  #loop(activity: "playing" | "seeking", work: () => boolean, ownRate?: number): void {
    this.pause();
    this.#ownRate = ownRate;
    const tick = (): void => {
      if (work()) this.pause();
      else this.#frame = requestAnimationFrame(afterDrawing);
    };
    // A slice and a frame's drawing are separate tasks, so that input is heard between them.
    const afterDrawing = (): void => {
      this.#timer = setTimeout(tick);
    };
    this.activity.value = activity;
    tick();
  }

  #stepOnce(duration: number): void {
    const { position } = this.run;
    this.run.seek(this.stops?.find((stop) => stop > position) ?? position + 1);
    this.#moved(duration);
  }

  #playMany(steps: number): boolean {
    const goal = this.run.position + steps;
    let ended = false;
    this.#slice((most) => {
      ended = this.run.solve(Math.min(most, goal - this.run.position)) !== "paused";
      return ended || this.run.position >= goal;
    });
    return ended;
  }

  /** Steps cost from nanoseconds to microseconds, so batches grow until they take a while. */
  #slice(advance: Advance): boolean {
    const deadline = performance.now() + SLICE_MS;
    let [steps, done, now] = [1024, false, performance.now()];
    while (!done && now < deadline) {
      const [before, from] = [now, this.run.position];
      done = advance(steps);
      now = performance.now();
      if (now - before < 1 && this.run.position - from >= steps) steps *= 2;
    }
    this.#moved(0);
    return done;
  }

  #moved(duration: number): void {
    this.#motion = { since: performance.now(), duration };
    this.#changes.value++;
  }
}
