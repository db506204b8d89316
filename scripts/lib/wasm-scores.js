// Runs the wasm of crates/rules/examples/trail_scores.rs, which holds the native scores.

import { readFileSync } from "node:fs";

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[2])));
if (/** @type {() => number} */ (exports.main)() !== 0) {
  throw new Error("a recorded solution scores differently in wasm than natively");
}
console.log("Every level's solution scores the same in wasm as natively");
