// Builds the operator's console. Only arcade-server has a page for it.
// `node scripts/site/console.js SITE` adds an unoptimised one to a development build.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "./cargo.js";
import { run } from "./run.js";
import { withoutRelocations } from "./wasm.js";

const PROGRAM = "arcade-console";
const BINDGEN_FLAGS = ["--target=web", "--no-typescript", "--out-name=console", "--remove-name-section"];

/**
 * @param {string} site
 * @param {typeof import("./release.js")} [release] Left out for a development build.
 */
export async function buildConsole(site, release) {
  // With the games' package, so that the dependencies have the same features and are compiled once.
  const compiled =
    (await compile(["-p", "bubble-arcade", "-p", PROGRAM, "--bin", PROGRAM], release ? "web" : "quick")).get(
      PROGRAM,
    ) ?? "";
  const [work, folder] = [mkdtempSync(join(tmpdir(), "arcade-console-")), join(site, "admin")];
  try {
    writeFileSync(join(work, "plain.wasm"), withoutRelocations(readFileSync(compiled)));
    await run("wasm-bindgen", [...BINDGEN_FLAGS, "--out-dir", work, join(work, "plain.wasm")]);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    const script = `${readFileSync(join(work, "console.js"), "utf8")}\n__wbg_init();`;
    writeFileSync(join(folder, "console.js"), release?.minify(script, "js") ?? script);
    writeFileSync(join(folder, "console_bg.wasm"), readFileSync(join(work, "console_bg.wasm")));
  } finally {
    rmSync(work, { recursive: true });
  }
}

if (process.argv[1] === import.meta.filename) await buildConsole(process.argv[2]);
