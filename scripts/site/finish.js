// Trunk's last step. Turns its one page and its wasm into the whole site.

import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unsplitProgram } from "./bindings.js";
import { brandScript } from "./brand.js";
import { buildConsole } from "./console.js";
import { embedScript, embedTypes } from "./embed.js";
import { contentHash, filesIn } from "./files.js";
import { EDITOR, GAMES, MENU, MENU_ORDER, gameOf } from "./games.js";
import { serviceWorker, webManifest } from "./offline.js";
import { ARCADE, PAGES, gameStyles, offlinePage, renderPage } from "./pages.js";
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

const fromTrunk = { script: takeFromTrunk(".js").toString(), wasm: takeFromTrunk(".wasm") };
/** A development build has one program for every page. */
const programs = isRelease
  ? await (await import("./programs.js")).buildPrograms()
  : new Map([[ARCADE, unsplitProgram(fromTrunk.script, fromTrunk.wasm)]]);

const assets = `static/assets-${contentHash(filesIn("assets").flatMap((path) => [path, readFileSync(path)]))}/`;
cpSync("assets", join(site, assets), { recursive: true });
// A picture in a page may not fetch another, so a sheet that extends another takes it in.
for (const path of filesIn(join(site, assets)).filter((path) => path.endsWith(".svg"))) {
  const included = (/** @type {string} */ _, /** @type {string} */ href) =>
    readFileSync(join(dirname(path), href), "utf8");
  writeFileSync(path, readFileSync(path, "utf8").replace(/<image href="([^"]+)"[^>]*>/g, included));
}

/** @type {(name: string, ending: string, content: string | Buffer) => string} */
const publish = (name, ending, content) =>
  write(`static/${name}-${contentHash([content])}.${ending}`, content);
/** @type {(name: string, wasm: Buffer) => import("../../site/boot/files.js").Wasm} */
const publishWasm = (name, wasm) => ({ path: publish(name, "wasm", wasm), bytes: wasm.length });

/** What the first screen of a game or the menu needs. @param {string} name */
function firstAssets(name) {
  const paths =
    name === MENU ? GAMES.map((game) => `menu/${game}.svg`) : [`${name}/sprites.svg`, `${name}/levels/1.txt`];
  return paths.filter((path) => existsSync(`assets/${path}`)).map((path) => assets + path);
}

/**
 * @param {import("./programs.js").Program} program
 * @param {string[]} styledGames Those whose style sheets are in the page.
 */
function publishParts({ partFiles }, styledGames) {
  /** @type {Record<string, import("../../site/boot/files.js").Part>} */
  const parts = {};
  for (const file of partFiles) {
    const wasm = publishWasm(file.name, file.wasm);
    for (const name of file.parts) (parts[name] ??= { wasm: [] }).wasm.push(wasm);
  }
  for (const name of [MENU, ...GAMES].filter((name) => name in parts)) {
    parts[name].assets = firstAssets(name);
    if (name !== MENU && !styledGames.includes(name))
      parts[name].styles = publish(name, "css", shrink(gameStyles(name, assets), "css"));
  }
  if (parts[EDITOR.name]) parts[EDITOR.name].styles = parts[gameOf(EDITOR.name) ?? ""].styles;
  return parts;
}

/**
 * Gives its address, with `*` for the language.
 * @type {(scope: string, otherGames: string[], isFirst: boolean) => string}
 */
function publishText(scope, otherGames, isFirst) {
  const path = `${assets}text/*.${scope}.json`;
  for (const language in LANGUAGES)
    write(path.replace("*", language), catalogueWithout(language, otherGames, isFirst));
  return path;
}

/** @param {import("./pages.js").Page} page */
function publishPage(page) {
  const name = page.isEmbed && programs.has(`embed-${page.name}`) ? `embed-${page.name}` : ARCADE;
  const program = programs.get(name);
  if (!program) throw new Error(`Cargo built no ${name}`);
  const otherGames = GAMES.includes(page.name) ? GAMES.filter((game) => game !== page.name) : [];
  const styledGames = GAMES.filter((game) => game === page.name || !isRelease);

  const wholeText = page.isEmbed
    ? publishText(page.name, otherGames, false)
    : publishText("arcade", [], false);
  // The other texts come with the parts, and a development build has none.
  const hasLaterTexts = isRelease && page.name !== "not-found";
  const text = hasLaterTexts ? publishText(`${page.name}-first`, otherGames, true) : wholeText;

  const parts = publishParts(program, styledGames);
  const unsplit = [MENU, ...GAMES].find((part) => !program.partFiles.some((file) => file.name === part));
  if (isRelease && name === ARCADE && unsplit) {
    throw new Error(`The arcade has no part for ${unsplit}. It needs a #[wasm_split] of that name.`);
  }
  /** @type {import("../../site/boot/files.js").Files} */
  const files = {
    wasm: publishWasm(name, program.wasm),
    parts,
    text,
    wholeText,
    languages: LANGUAGES,
    games: MENU_ORDER,
    brand: publish("brand", "js", brandScript(shrink)),
    otherGames,
    assets: page.isEmbed ? firstAssets(page.name) : [],
    offline: isRelease ? offlinePage(page) : undefined,
    isLost: page.name === "not-found",
  };
  return { page, files, styledGames, bindings: program.script };
}

const template = readFileSync(join(site, "index.html"), "utf8");
const published = PAGES.map(publishPage);
const sources = [...filesIn("site"), ...filesIn("styles"), ...filesIn("scripts/site")].map((path) =>
  readFileSync(path),
);
const releaseId = isRelease
  ? contentHash([JSON.stringify(published), assets, template, ...sources])
  : undefined;
for (const { page, ...own } of published) {
  write(page.path, renderPage(page, { ...own, template, assets, shrink, release: releaseId }));
}
if (releaseId) {
  write("service-worker.js", shrink(serviceWorker(releaseId, published, assets), "js"));
  write("manifest.json", webManifest(assets));
}

// At lasting addresses, since chat apps keep them.
cpSync("site/previews", join(site, "previews"), { recursive: true });
write("embed.js", shrink(embedScript(), "js"));
write("embed.d.ts", embedTypes());
cpSync("site/config.schema.json", join(site, "config.schema.json"));
if (release) await buildConsole(site, release);
release?.precompress(filesIn(site));
