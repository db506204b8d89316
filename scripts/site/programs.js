// Makes a release's wasm programs small, and fit for the oldest browsers.

import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ARCADE } from "./pages.js";
import { minify } from "./release.js";
import { split, tableOwners } from "./split.js";

/** @typedef {{ script: string, wasm: Buffer, parts?: Record<string, Buffer> }} Program */

const run = promisify(execFile);

/** A prebuilt standard library has newer instructions than Safari 14. These lower them. */
const LOWERINGS = [
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
  "--enable-mutable-globals",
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
  "--minify-imports-and-exports-and-modules",
];

/**
 * Compiles each of the package's programs.
 * @param {string} [selection] Cargo's flag for which.
 * @returns {Promise<Map<string, Program>>} By name.
 */
export async function buildPrograms(selection = "--bins") {
  const flags = [
    "--locked",
    "--profile",
    "web",
    "--target",
    "wasm32-unknown-unknown",
    "--message-format=json",
  ];
  const { stdout } = await run("cargo", ["build", selection, ...flags], { maxBuffer: 1 << 28 });
  /** @type {{ executable?: string | null, target: { name: string } }[]} */
  const artifacts = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const programs = new Map();
  const built = artifacts.map(async ({ executable, target }) => {
    if (executable) programs.set(target.name, await finish(executable, target.name === ARCADE));
  });
  await Promise.all(built);
  return programs;
}

/**
 * @param {string} compiled
 * @param {boolean} hasEveryGame
 * @returns {Promise<Program>}
 */
async function finish(compiled, hasEveryGame) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-wasm-"));
  try {
    const bindings = ["--target=web", "--no-typescript", "--omit-default-module-path", "--out-name=app"];
    await run("wasm-bindgen", [...bindings, "--out-dir", folder, compiled]);
    const wasm = join(folder, "app_bg.wasm");
    // A build without `with_small_wasm` has no names, and stays in one piece.
    const owners = hasEveryGame ? tableOwners(wasm) : undefined;
    const { stdout } = await run("node_modules/.bin/wasm-opt", [
      wasm,
      "-o",
      wasm,
      ...LOWERINGS,
      ...SHRINKING,
    ]);
    const script = rename(readFileSync(join(folder, "app.js"), "utf8"), JSON.parse(stdout));
    const whole = readFileSync(wasm);
    return { script: minify(script, "js"), ...(owners?.size ? split(whole, owners) : { wasm: whole }) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Gives the script the short names that wasm-opt has given the wasm. The long ones end in hashes, which do not compress.
 * @param {string} script
 * @param {{ imports: [module: string, before: string, after: string][], exports: [before: string, after: string][] }} renamed
 */
function rename(script, { imports, exports }) {
  if (imports.length === 0) throw new Error("wasm-opt renamed no import");
  for (const [, before, after] of imports) {
    if (!script.includes(`${before}:`)) throw new Error(`The import ${before} is not where it is expected`);
    script = script.replace(`${before}:`, () => `"${after}":`);
  }
  const shortNames = new Map(exports);
  return script
    .replace(`"${imports[0][0]}":`, '"a":')
    .replace(/\bwasm\.(\w+)/g, (use, name) => (shortNames.has(name) ? `wasm.${shortNames.get(name)}` : use));
}
