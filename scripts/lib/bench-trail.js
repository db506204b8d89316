// Times the wasm of crates/rules/examples/trail_targets.rs, and prints a line of Markdown.

import { readFileSync } from "node:fs";

/** As in the example. */
const SEARCHES = 500;
const RUNS = 5;
const TARGET_MS = 2;

const program = new WebAssembly.Module(readFileSync(process.argv[2]));
const times = Array.from({ length: RUNS }, () => {
  const main = /** @type {() => number} */ (new WebAssembly.Instance(program).exports.main);
  const start = performance.now();
  main();
  return (performance.now() - start) / SEARCHES;
});
const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
console.log(
  `- Bubble Trail's allowed cells, in wasm on the largest board: ${median.toFixed(2)} ms (target: under ${TARGET_MS} ms)`,
);
if (median >= TARGET_MS) process.exitCode = 1;
