// The wasm and the worker become strings, so that each product is one file.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "vite";

/** Base64 hides patterns from gzip, so compress first. */
export const packedWasm = (): string =>
  gzipSync(readFileSync("www/pkg/ellboard_bg.wasm"), { level: 9 }).toString("base64");

const sources: Record<string, () => Promise<string> | string> = {
  "embed:wasm": packedWasm,
  // A classic script: Chromium refuses module workers on file://.
  "embed:worker": async () => {
    const lib = { entry: "www/jobs/worker.ts", name: "worker", formats: ["iife" as const] };
    const built = await build({
      configFile: false,
      logLevel: "error",
      build: { write: false, lib },
    });
    const [bundle] = [built].flat();
    if (!bundle || !("output" in bundle)) throw new Error("The worker did not build");
    return bundle.output[0].code;
  },
};

export const embed = (): Plugin => ({
  name: "embed",
  resolveId: (id) => (id in sources ? `\0${id}` : null),
  async load(id) {
    const source = sources[id.slice(1)];
    return source && `export default ${JSON.stringify(await source())}`;
  },
});
