import { defineConfig } from "vite";
import { embed } from "./tools/vite/embed.ts";
import { singleFile } from "./tools/vite/single-file.ts";

const target = ["chrome114", "firefox125", "safari17"];

export default defineConfig(({ mode }) =>
  mode === "module"
    ? {
        plugins: [embed()],
        build: {
          target,
          emptyOutDir: false,
          lib: { entry: "www/api/index.ts", formats: ["es"], fileName: "ellboard" },
        },
      }
    : {
        plugins: [embed(), singleFile()],
        build: { target, emptyOutDir: false, modulePreload: false, chunkSizeWarningLimit: 2000 },
      },
);
