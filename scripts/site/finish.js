// Trunk's last step. Turns its one page and its wasm into the whole site.

import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { contentHash, filesIn } from "./files.js";
import { serviceWorker, webManifest } from "./offline.js";
import { ARCADE, GAMES, PAGES, gameStyles, offlinePage, renderPage } from "./pages.js";
import { LANGUAGES, catalogueWithout } from "./text.js";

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

const assets = `static/assets-${contentHash(filesIn("assets").flatMap((path) => [path, readFileSync(path)]))}/`;
cpSync("assets", join(site, assets), { recursive: true });

/** @type {(name: string, ending: string, content: string | Buffer) => string} */
const publish = (name, ending, content) =>
  write(`static/${name}-${contentHash([content])}.${ending}`, content);
/** @type {(name: string, wasm: Buffer) => import("../../site/boot/files.js").Wasm} */
const publishWasm = (name, wasm) => ({ path: publish(name, "wasm", wasm), bytes: wasm.length });

/** What a page's first screen waits for. @param {string} name */
function firstImages(name) {
  const menu = name === "arcade" ? GAMES.map((game) => `menu/${game}.svg`) : [];
  return (GAMES.includes(name) ? [`${name}/sprites.svg`] : menu).map((path) => assets + path);
}

/** @param {import("./pages.js").Page} page */
function publishPage(page) {
  const name = page.isEmbed && programs ? `embed-${page.name}` : ARCADE;
  /** @type {import("./programs.js").Program} */
  const program = programs?.get(name) ?? fromTrunk;
  const otherGames = page.isEmbed ? GAMES.filter((game) => game !== page.name) : [];
  const styledGames = GAMES.filter((game) => game === page.name || !isRelease);

  const text = `${assets}text/*.${page.isEmbed ? page.name : "arcade"}.json`;
  for (const language in LANGUAGES)
    write(text.replace("*", language), catalogueWithout(language, otherGames));

  /** @param {string} game */
  const part = (game) => ({
    wasm: program.parts?.[game] && publishWasm(game, program.parts[game]),
    styles: styledGames.includes(game)
      ? undefined
      : publish(game, "css", shrink(gameStyles(game, assets), "css")),
    images: firstImages(game),
  });
  /** @type {import("../../site/boot/files.js").Files} */
  const files = {
    script: publish(name, "js", program.script),
    wasm: publishWasm(name, program.wasm),
    parts: page.isEmbed ? {} : Object.fromEntries(GAMES.map((game) => [game, part(game)])),
    text,
    languages: LANGUAGES,
    games: GAMES,
    otherGames,
    images: page.isEmbed || page.name === "arcade" ? firstImages(page.name) : [],
    offline: isRelease ? offlinePage(page) : undefined,
    isLost: page.name === "not-found",
  };
  return { page, files, styledGames };
}

const template = readFileSync(join(site, "index.html"), "utf8");
const published = PAGES.map(publishPage);
const sources = [...filesIn("site"), ...filesIn("styles"), ...filesIn("scripts/site")].map((path) =>
  readFileSync(path),
);
const releaseId = isRelease
  ? contentHash([JSON.stringify(published), assets, template, ...sources])
  : undefined;
for (const { page, files, styledGames } of published) {
  write(page.path, renderPage(page, { template, assets, files, styledGames, shrink, release: releaseId }));
}
if (releaseId) {
  write("service-worker.js", shrink(serviceWorker(releaseId, published, assets), "js"));
  write("manifest.json", webManifest(assets));
}

write("embed.js", shrink(readFileSync("site/embed.js", "utf8"), "js"));
cpSync("site/embed.d.ts", join(site, "embed.d.ts"));
cpSync("site/config.schema.json", join(site, "config.schema.json"));
release?.precompress(filesIn(site));
