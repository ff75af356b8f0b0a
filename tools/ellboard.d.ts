// The entry of the package's types. The bindings' declarations need these two libraries.
/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />

export * from "./types/api/index.js";
