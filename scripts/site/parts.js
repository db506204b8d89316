// Runs the splitter, which cuts a program at each `#[wasm_split]` into a base and modules that load later.

import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { kebabCase } from "./games.js";
import { run } from "./run.js";
import { changeExports, contentBytes, importsOf, withoutRelocations } from "./wasm.js";

/**
 * @typedef {object} Module
 * @property {string} path
 * @property {string[]} parts Those that need it.
 * @property {number} bytes Of code and data.
 *
 * @typedef {{ base: string, modules: Module[] }} Split
 */

/** Each split point is an import and an export with names of this form. */
const SPLIT_POINT = /^__wasm_split_00(\w+)00_(?:import|export)_/;

/**
 * The library exports all of its split points from every program, and the splitter keeps what is exported.
 * So the first run only finds which parts this program can reach.
 * @param {string} compiled
 * @param {string} folder
 * @returns {Promise<Split>}
 */
export async function split(compiled, folder) {
  const wasm = readFileSync(compiled);
  const imports = importsOf(wasm).map(({ name }) => name);
  const splitPoints = imports.filter((name) => SPLIT_POINT.test(name));
  if (splitPoints.length === 0) {
    const base = join(folder, "base.wasm");
    writeFileSync(base, withoutRelocations(keepOnly([], wasm)));
    return { base, modules: [] };
  }
  const all = await runSplitter(keepOnly(splitPoints, wasm), folder);
  const reached = reachedParts(all, splitPoints);
  const unreached = splitPoints.filter((name) => !reached.has(partOf(name)));
  if (unreached.length === 0) return all;
  // Removing an import would renumber the functions. Under another name it is merely unused.
  for (const name of unreached) wasm.write("__unused_____", wasm.indexOf(name));
  return runSplitter(
    keepOnly(
      splitPoints.filter((name) => !unreached.includes(name)),
      wasm,
    ),
    folder,
  );
}

/** @param {string} name */
const partOf = (name) => kebabCase(SPLIT_POINT.exec(name)?.[1] ?? "");
/** @param {string} name */
const exportOf = (name) => name.replace("00_import_", "00_export_");

/**
 * @param {string[]} splitPoints Their imports' names.
 * @param {Buffer} wasm
 */
function keepOnly(splitPoints, wasm) {
  const kept = splitPoints.map(exportOf);
  return changeExports(wasm, (exports) =>
    exports.filter(({ name }) => !SPLIT_POINT.test(name) || kept.includes(name)),
  );
}

/**
 * @param {Split} split
 * @param {string[]} splitPoints Their imports' names.
 */
function reachedParts({ base, modules }, splitPoints) {
  /** @param {string} path */
  function calledFrom(path) {
    const wasm = readFileSync(path);
    // What the splitter calls the function by which one module calls another.
    const called = splitPoints.filter((name) => wasm.includes(`${exportOf(name)} indirect_call_shim`));
    return called.map(partOf);
  }
  const reached = new Set(calledFrom(base));
  for (const part of reached) {
    const own = modules.filter(({ parts }) => parts.includes(part));
    for (const called of own.flatMap(({ path }) => calledFrom(path))) reached.add(called);
  }
  return reached;
}

/**
 * @param {Buffer} wasm
 * @param {string} folder
 * @returns {Promise<Split>}
 */
async function runSplitter(wasm, folder) {
  const [input, output] = [join(folder, "whole.wasm"), join(folder, "split")];
  writeFileSync(input, wasm);
  rmSync(output, { recursive: true, force: true });
  await run("wasm-split-cli", [input, output, "--out-name=base"]);
  // Only its loader says which parts share a chunk.
  const loader = readFileSync(join(output, "__wasm_split.js"), "utf8");
  const modules = readdirSync(output).flatMap((file) => {
    const [, kind, name] = /^(split|chunk)_(\w+)\.wasm$/.exec(file) ?? [];
    if (!kind) return [];
    const parts = kind === "split" ? name : loader.match(`/\\* (.*) \\*/\nconst __chunk_${name} `)?.[1];
    if (!parts) throw new Error(`The splitter's loader does not say what ${file} is for`);
    const path = join(output, file);
    return [{ path, parts: kebabCase(parts).split(", "), bytes: contentBytes(readFileSync(path)) }];
  });
  return { base: join(output, "base.wasm"), modules };
}
