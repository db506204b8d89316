// Builds a release's wasm programs, each as a base, its script, and the files of its parts.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { finishBase, finishPart, writeStandIn } from "./binaryen.js";
import { releaseScript } from "./bindings.js";
import { compile } from "./cargo.js";
import { groupModules } from "./groups.js";
import { split } from "./parts.js";
import { minify } from "./release.js";
import { run } from "./run.js";

/**
 * @typedef {object} Program
 * @property {string} script
 * @property {Buffer} wasm
 * @property {{ name: string, parts: string[], wasm: Buffer }[]} partFiles Each with the parts that need it.
 */

const BINDGEN_FLAGS = [
  "--target=web",
  "--no-typescript",
  "--omit-default-module-path",
  "--keep-lld-exports",
  "--out-name=app",
];

/**
 * Compiles each of the package's programs.
 * @param {string} [selection] Cargo's flag for which.
 * @returns {Promise<Map<string, Program>>} By name.
 */
export async function buildPrograms(selection = "--bins") {
  const programs = new Map();
  const built = [...(await compile([selection]))].map(async ([name, path]) =>
    programs.set(name, await finish(path)),
  );
  await Promise.all(built);
  return programs;
}

/**
 * @param {string} compiled
 * @returns {Promise<Program>}
 */
async function finish(compiled) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-wasm-"));
  try {
    const { base, modules } = await split(compiled, folder);
    const { inBase, groups } = groupModules(modules);
    await run("wasm-bindgen", [...BINDGEN_FLAGS, "--out-dir", folder, base]);
    const wasm = join(folder, "app_bg.wasm");
    const renamed = await finishBase(wasm, inBase);
    const partFiles = [];
    let standIn;
    for (const { name, parts, paths } of groups) {
      standIn ??= await writeStandIn(paths[0], renamed);
      partFiles.push({ name, parts, wasm: await finishPart(paths, standIn) });
    }
    const script = releaseScript(readFileSync(join(folder, "app.js"), "utf8"), renamed);
    return { script: minify(script, "js"), wasm: readFileSync(wasm), partFiles };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
