// A crew of workers that lives for one job.

import { loadedModule } from "../api/init.ts";
import type { Tasks } from "./tasks.ts";
import { type Platform, platform } from "./thread.ts";

export interface JobOptions {
  signal?: AbortSignal;
  /** Gets the share that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** The most workers to use. The default is one for each core. */
  workers?: number;
}

/** Has one worker do a task. Wait for each task before giving it the next. */
export type Hand = <Name extends keyof Tasks>(
  task: Name,
  argument: Parameters<Tasks[Name]>[0],
  onNews?: Parameters<Tasks[Name]>[1],
) => Promise<ReturnType<Tasks[Name]>>;

/** Runs a job. However it ends, no worker outlives it. Each starts with its first task. */
export async function withCrew<Result>(
  { signal, workers }: JobOptions,
  job: (hands: [Hand, ...Hand[]]) => Promise<Result>,
): Promise<Result> {
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1 && workers <= 256)) {
    throw new Error(`workers must be a whole number from 1 to 256, not ${workers}`);
  }
  const host = await platform();
  signal?.throwIfAborted();
  const over = new AbortController();
  const others = Array.from({ length: (workers ?? host.cores) - 1 }, () => hire(host, over.signal));
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
      job([hire(host, over.signal), ...others]).then(resolve, reject);
    });
  } finally {
    over.abort();
  }
}

function hire(host: Platform, over: AbortSignal): Hand {
  let thread: ReturnType<Platform["start"]> | undefined;
  let waiting: {
    resolve(result: never): void;
    reject(error: unknown): void;
    onNews?(news: never): void;
  };
  const fail = (message: string, reason: unknown) =>
    waiting.reject(Object.assign(new Error(message), { reason }));
  const start = () => {
    const started = host.start(
      (reply) => {
        if (over.aborted) return;
        if (reply.kind === "result") waiting.resolve(reply.result as never);
        else if (reply.kind === "error") fail(reply.message, reply.reason);
        else waiting.onNews?.(reply.news as never);
      },
      () => fail("a worker stopped before it had finished", { code: "worker-died" }),
    );
    over.addEventListener("abort", started.stop);
    return started;
  };
  return (task, argument, onNews) =>
    new Promise((resolve, reject) => {
      over.throwIfAborted();
      waiting = { resolve, reject, onNews: onNews as typeof waiting.onNews };
      thread ??= start();
      thread.post({ module: loadedModule(), task, argument });
    });
}
