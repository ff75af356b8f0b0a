// A crew of workers that lives for one job.

import { loadedModule } from "./init.ts";
import { checked, type JobOptions } from "./options.ts";
import type { Tasks } from "./tasks.ts";
import { type Platform, platform, type Thread } from "./thread.ts";

/** Has one worker do a task. Wait for each task before giving it the next. */
export type Hand = <Name extends keyof Tasks>(
  task: Name,
  argument: Parameters<Tasks[Name]>[0],
  onNews?: Parameters<Tasks[Name]>[1],
) => Promise<ReturnType<Tasks[Name]>>;

/** Runs a job. However it ends, no worker outlives it. Each starts with its first task. */
export async function withCrew<Result>(
  options: JobOptions,
  job: (hands: [Hand, ...Hand[]]) => Promise<Result>,
): Promise<Result> {
  const { signal, workers } = checked(options);
  const host = await platform();
  signal?.throwIfAborted();
  const over = new AbortController();
  const threads: Thread[] = [];
  const newHand = () => hire(host, over.signal, threads);
  const others = Array.from({ length: (workers ?? host.cores) - 1 }, newHand);
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
      job([newHand(), ...others]).then(resolve, reject);
    });
  } finally {
    over.abort();
    for (const thread of threads) thread.stop();
  }
}

function hire(host: Platform, over: AbortSignal, threads: Thread[]): Hand {
  let thread: Thread | undefined;
  let dead = false;
  let waiting: {
    resolve(result: never): void;
    reject(error: unknown): void;
    onNews?(news: never): void;
  };
  const fail = (message: string, reason: unknown) =>
    waiting.reject(Object.assign(new Error(message), { reason }));
  const die = () => {
    dead = true;
    if (!over.aborted) fail("a worker stopped before it had finished", { code: "worker-died" });
  };
  const start = () => {
    const started = host.start((reply) => {
      if (over.aborted) return;
      if (reply.kind === "result") waiting.resolve(reply.result as never);
      else if (reply.kind === "error") fail(reply.message, reply.reason);
      else waiting.onNews?.(reply.news as never);
    }, die);
    threads.push(started);
    return started;
  };
  return (task, argument, onNews) =>
    new Promise((resolve, reject) => {
      over.throwIfAborted();
      waiting = { resolve, reject, onNews };
      // A worker that died while idle would never answer.
      if (dead) return die();
      thread ??= start();
      thread.post({ module: loadedModule(), task, argument });
    });
}
