// Joins wasm modules, and makes them small and fit for the oldest browsers.

import { readFileSync, writeFileSync } from "node:fs";
import { TABLE } from "./bindings.js";
import { placesByLikeness } from "./order.js";
import { run } from "./run.js";
import { changeExports, functionBodies, withFunctionNames, withoutDataCount } from "./wasm.js";

/**
 * @typedef {object} Renamed
 * @property {[module: string, before: string, after: string][]} imports
 * @property {[before: string, after: string][]} exports
 */

/** What the splitter's modules call the base. */
const BASE = "__wasm_split";
/** A prebuilt standard library has newer instructions than Safari 14. */
const FEATURES = [
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
  "--enable-mutable-globals",
];
const LOWERINGS = [
  "--llvm-memory-copy-fill-lowering",
  "--llvm-nontrapping-fptoint-lowering",
  "--signext-lowering",
];
/**
 * Tuned for the compressed size: like functions stand together, and passes that only remove repetition
 * are left out. Low memory is the far end of the stack.
 */
const SHRINKING = [
  "--zero-filled-memory",
  "--low-memory-unused",
  "--reorder-functions-by-name",
  "-Oz",
  "-Oz",
  "--one-caller-inline-max-function-size=40",
  "--skip-pass=local-cse",
  "--skip-pass=merge-similar-functions",
  "--skip-pass=code-folding",
  "--strip-producers",
  "--strip-target-features",
];

/**
 * npm's tools are newer than the native ones, which cannot merge our modules or list short names as JSON.
 * They are themselves wasm. Left alone, Node spends longer optimising them than they spend on a small file.
 * @type {(tool: string, words: string[]) => Promise<string>}
 */
const fromNpm = (tool, words) =>
  run(process.execPath, ["--wasm-tiering-budget=1000000000", `node_modules/.bin/${tool}`, ...words]);

/** @param {string} path */
const optimise = (path) => run("wasm-opt", [path, "-o", path, ...FEATURES, ...LOWERINGS, ...SHRINKING]);

/** @type {(base: string, modules: string[], output: string) => Promise<string>} */
function merge(base, modules, output) {
  const inputs = [base, BASE, ...modules.flatMap((path, index) => [path, `module${index}`])];
  // Until their imports are joined, each module has a memory and a table of its own.
  const features = [...FEATURES, "--enable-multimemory", "--enable-reference-types"];
  return fromNpm("wasm-merge", [...inputs, "-o", output, "--debuginfo", ...features]);
}

/**
 * Changes the file in place.
 * @param {string} path
 * @param {string[]} modules Those to be joined to it.
 * @returns {Promise<Renamed>}
 */
export async function finishBase(path, modules) {
  if (modules.length > 0) await merge(path, modules, path);
  await optimise(path);
  // wasm-opt can sort functions only by name, so each is named for its place.
  const wasm = readFileSync(path);
  const names = placesByLikeness(functionBodies(wasm)).map((place) => `f${String(place).padStart(6, "0")}`);
  writeFileSync(path, withFunctionNames(wasm, names));
  const passes = ["--reorder-functions-by-name", "--minify-imports-and-exports-and-modules"];
  // With bulk memory allowed, it would write a section that Safari 14 cannot read.
  return JSON.parse(await fromNpm("wasm-opt", [path, "-o", path, "--enable-mutable-globals", ...passes]));
}

/**
 * Makes one file of `modules`, which imports the base's exports from `a`, by their short names.
 * @param {string[]} modules
 * @param {string} standIn
 */
export async function finishPart(modules, standIn) {
  const output = `${modules[0]}.joined`;
  await merge(standIn, modules, output);
  writeFileSync(
    output,
    changeExports(readFileSync(output), () => []),
  );
  await optimise(output);
  return withoutDataCount(readFileSync(output));
}

/**
 * Writes a module that only passes on the base's memory, table and stack pointer, so that a part imports them once.
 * @param {string} module Any that imports them.
 * @param {Renamed} renamed
 * @returns Its path.
 */
export async function writeStandIn(module, { exports }) {
  const shortNames = new Map(exports);
  const listing = await run("node_modules/.bin/wasm-objdump", ["--details", "--section=Import", module]);
  /** @param {string} kind */
  const sizeOf = (kind) => listing.match(`${kind}.* initial=(\\d+)`)?.[1];
  const shared = [
    ["memory", "memory", sizeOf("memory")],
    [TABLE, "table", `${sizeOf("table")} funcref`],
    ["__wasm_split_shared0", "global", "(mut i32)"],
  ];
  const fields = shared.map(
    ([name = "", kind, type]) =>
      `(${kind} (export "${name}") (import "a" "${shortNames.get(name)}") ${type})`,
  );
  writeFileSync(`${module}.wat`, `(module ${fields.join(" ")})`);
  return `${module}.wat`;
}
