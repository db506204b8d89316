// Trunk's last step. Turns its one page and its wasm into the whole site.

import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { contentHash, filesIn } from "./files.js";
import { PAGES, renderPage } from "./pages.js";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("This script is run by Trunk. Use scripts/build or trunk serve.");
const isRelease = process.env.TRUNK_PROFILE === "release";
// Imported only here, so that `trunk serve` needs no npm package.
const release = isRelease ? await import("./release.js") : undefined;

/** @type {(path: string, content: string | Buffer) => void} */
function write(path, content) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}

/** @type {(source: string, kind: "js" | "css") => string} */
const shrink = (source, kind) => release?.minify(source, kind) ?? source;

/** @param {string} ending */
function builtByTrunk(ending) {
  const name = readdirSync(site).find((name) => name.endsWith(ending));
  if (!name) throw new Error(`Trunk built no ${ending} file`);
  mkdirSync(join(site, "static"), { recursive: true });
  renameSync(join(site, name), join(site, "static", name));
  return `static/${name}`;
}

const script = builtByTrunk(".js");
const wasm = builtByTrunk(".wasm");
write(script, shrink(readFileSync(join(site, script), "utf8"), "js"));

const assets = `static/assets-${contentHash(filesIn("assets"))}/`;
cpSync("assets", join(site, assets), { recursive: true });

const template = readFileSync(join(site, "index.html"), "utf8");
const files = { script, wasm, wasmBytes: readFileSync(join(site, wasm)).length };
for (const page of PAGES) {
  write(page.path, renderPage(page, { template, assets, files, shrink, isRelease }));
}

write("embed.js", shrink(readFileSync("site/embed.js", "utf8"), "js"));
cpSync("site/embed.d.ts", join(site, "embed.d.ts"));
if (existsSync("config.schema.json")) cpSync("config.schema.json", join(site, "config.schema.json"));
release?.precompress(filesIn(site));
