// Builds examples/empty-app.rs as a site in target/empty-app, the way that the games are built.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { filesIn } from "./files.js";
import { buildPrograms } from "./programs.js";
import { precompress } from "./release.js";

const SITE = "target/empty-app";
const LOADER = `WebAssembly.compileStreaming(fetch("app.wasm")).then(arcadeRun)`;

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE);
for (const { script, wasm } of (await buildPrograms("--example=empty-app")).values()) {
  writeFileSync(`${SITE}/index.html`, `<!doctype html><body><script>${script};${LOADER}</script>`);
  writeFileSync(`${SITE}/app.wasm`, wasm);
}
precompress(filesIn(SITE));
