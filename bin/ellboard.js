#!/usr/bin/env node
// Opens the page in the default browser. It is one file, so it needs no server.

import { spawn } from "node:child_process";

const page = new URL("../dist/index.html", import.meta.url).href;
/** @type {Partial<Record<string, [string, ...string[]]>>} */
const OPENERS = { darwin: ["open"], win32: ["rundll32", "url.dll,FileProtocolHandler"] };
const [command, ...options] = OPENERS[process.platform] ?? ["xdg-open"];

console.log(`Opening Ellboard. If no browser appears, open this address in one:\n${page}`);
spawn(command, [...options, page], { stdio: "ignore", detached: true })
  .on("error", (error) => {
    console.error(`Could not start a browser: ${error.message}`);
    process.exitCode = 1;
  })
  .unref();
