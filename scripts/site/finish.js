// Trunk's last step. Turns its one page and its wasm into the whole site.

import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { contentHash, filesIn } from "./files.js";
import { serviceWorker, webManifest } from "./offline.js";
import { PAGES, renderPage } from "./pages.js";

const ARCADE = "bubble-arcade";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("This script is run by Trunk. Use scripts/build or trunk serve.");
const isRelease = process.env.TRUNK_PROFILE === "release";
// Imported only here, so that `trunk serve` needs no npm package.
const release = isRelease ? await import("./release.js") : undefined;

/** @type {(path: string, content: string | Buffer) => string} */
function write(path, content) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
  return path;
}

/** @type {(source: string, kind: "js" | "css") => string} */
const shrink = (source, kind) => release?.minify(source, kind) ?? source;

/** @param {string} ending */
function takeFromTrunk(ending) {
  const name = readdirSync(site).find((name) => name.endsWith(ending));
  if (!name) throw new Error(`Trunk built no ${ending} file`);
  const content = readFileSync(join(site, name));
  rmSync(join(site, name));
  return content;
}

/** A development build has one program for every page. */
const fromTrunk = { script: takeFromTrunk(".js").toString(), wasm: takeFromTrunk(".wasm") };
const programs = isRelease ? await (await import("./programs.js")).buildPrograms() : undefined;

/** @param {import("./pages.js").Page} page */
function publishProgram(page) {
  const name = page.isEmbed && programs?.has(`embed-${page.name}`) ? `embed-${page.name}` : ARCADE;
  const { script, wasm } = programs?.get(name) ?? fromTrunk;
  const stem = `static/${name}-${contentHash([script, wasm])}`;
  return { script: write(`${stem}.js`, script), wasm: write(`${stem}.wasm`, wasm), wasmBytes: wasm.length };
}

const assets = `static/assets-${contentHash(filesIn("assets").flatMap((path) => [path, readFileSync(path)]))}/`;
cpSync("assets", join(site, assets), { recursive: true });

const template = readFileSync(join(site, "index.html"), "utf8");
const published = PAGES.map((page) => ({ page, files: publishProgram(page) }));
const sources = [...filesIn("site"), ...filesIn("styles"), ...filesIn("scripts/site")].map((path) =>
  readFileSync(path),
);
const releaseId = isRelease
  ? contentHash([JSON.stringify(published), assets, template, ...sources])
  : undefined;
for (const { page, files } of published) {
  write(page.path, renderPage(page, { template, assets, files, shrink, release: releaseId }));
}
if (releaseId) {
  write("service-worker.js", shrink(serviceWorker(releaseId, published, assets), "js"));
  write("manifest.json", webManifest(assets));
}

write("embed.js", shrink(readFileSync("site/embed.js", "utf8"), "js"));
cpSync("site/embed.d.ts", join(site, "embed.d.ts"));
cpSync("config.schema.json", join(site, "config.schema.json"));
release?.precompress(filesIn(site));
