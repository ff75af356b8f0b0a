// One job in workers at a time, with its progress. It is never heard from after it is cancelled.

import { signal } from "@preact/signals-core";
import type { JobOptions } from "../../jobs/options.ts";
import { allTours } from "../../messages/all-tours.ts";
import type { CountError } from "../../pkg/ellboard.js";
import { reasonOf, report } from "../../session/failure.ts";
import { Complaint } from "../../state/notice.ts";

export interface Progress {
  share: number;
  seconds: number;
}

function complain(error: unknown): void {
  const starved = reasonOf<CountError>(error)?.code === "out-of-memory";
  report(starved ? new Complaint(allTours.outOfMemory) : error);
}

export class Errand {
  /** Nothing while no job runs. */
  readonly progress = signal<Progress | undefined>();
  #stop: AbortController | undefined;

  /** Takes the place of any job that is running. */
  start<Result>(
    job: (options: JobOptions) => Promise<Result>,
    done: (result: Result, seconds: number) => void,
    failed?: () => void,
  ): void {
    this.cancel();
    this.#stop = new AbortController();
    const [{ signal }, began] = [this.#stop, performance.now()];
    const seconds = () => (performance.now() - began) / 1000;
    const onProgress = (share: number) => {
      if (!signal.aborted) this.progress.value = { share, seconds: seconds() };
    };
    const unlessCancelled = (end: () => void) => {
      if (signal.aborted) return;
      this.cancel();
      end();
    };
    onProgress(0);
    job({ signal, onProgress }).then(
      (result) => unlessCancelled(() => done(result, seconds())),
      (error) =>
        unlessCancelled(() => {
          failed?.();
          complain(error);
        }),
    );
  }

  cancel(): void {
    this.#stop?.abort();
    this.progress.value = undefined;
  }
}
