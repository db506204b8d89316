// Changes to the script that wasm-bindgen writes. Each fails the build if the script is not as expected.

import { kebabCase } from "./games.js";
import { withoutRelocations } from "./wasm.js";

export const TABLE = "__indirect_function_table";
/** What `#[wasm_split]` calls to have a part fetched. The part's name follows. */
const LOAD = "__wasm_split_load_";
/** The splitter's own loader, which the script imports them from. */
const SPLIT_MODULE = String.raw`["']\./__wasm_split\.js["']`;

/** @type {(script: string, from: string | RegExp, to: string) => string} */
function replace(script, from, to) {
  const changed = script.replace(from, () => to);
  if (changed === script) throw new Error(`wasm-bindgen's script has no ${from}`);
  return changed;
}

/**
 * Gives `#[wasm_split]` the page's loader, in place of the splitter's own, which Safari 14 cannot run.
 * @param {string} script
 * @param {string[]} imports The names that the wasm imports.
 */
function connectLoader(script, imports) {
  const entries = imports
    .filter((name) => name.startsWith(LOAD))
    .map((name) => `${name}: loadPart("${kebabCase(name.slice(LOAD.length))}"),`);
  if (entries.length === 0) return script;
  script = replace(script, new RegExp(`^import .* from ${SPLIT_MODULE};?$`, "gm"), "");
  script = replace(script, new RegExp(`${SPLIT_MODULE}: import\\d+,`, "g"), "");
  script = replace(script, "const import0 = {", `const import0 = {${entries.join("\n")}`);
  return `${script}
    const loadPart = (name) => (callback, data) =>
      arcadeLoader.loadPart(name).then((isLoaded) => wasm.${TABLE}.get(callback)(data, isLoaded));`;
}

/**
 * A plain script for the page itself. There it comes while the link would be waiting for the wasm's first byte.
 * @param {string} script
 */
function forPage(script) {
  // The page has fetched and compiled the module, so wasm-bindgen's ways of doing that are left out.
  script = replace(script, /^async function __wbg_load\([^]*^export \{.* as default.*$/m, "");
  const run =
    "async (module) => __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module)";
  return `(() => { "use strict"; ${script}; window.arcadeRun = ${run}; })();`;
}

/**
 * A development build has no split points.
 * @param {string} script
 * @param {Buffer} wasm
 * @returns {import("./programs.js").Program}
 */
export function unsplitProgram(script, wasm) {
  return { script: forPage(script), wasm: withoutRelocations(wasm), partFiles: [] };
}

/**
 * Gives the script the short names that wasm-opt has given the wasm. The long ones end in hashes, which do not compress.
 * @param {string} script
 * @param {import("./binaryen.js").Renamed} renamed
 */
export function releaseScript(script, { imports, exports }) {
  const names = imports.map(([, before]) => before);
  const unresolved = names.find((name) => name.includes("00_import_"));
  if (unresolved) throw new Error(`The split point ${unresolved} is called, but has no part`);
  script = connectLoader(script, names);
  for (const [, before, after] of imports) script = replace(script, `${before}:`, `"${after}":`);
  const shortNames = new Map(exports);
  return forPage(replace(script, '"./app_bg.js":', '"a":')).replace(/\bwasm\.(\w+)/g, (use, name) =>
    shortNames.has(name) ? `wasm.${shortNames.get(name)}` : use,
  );
}
