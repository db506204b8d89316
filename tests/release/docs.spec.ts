// Every link in the manual leads somewhere, and every code block is run here or is knowingly not.

import { cpSync, existsSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { questFile } from "../journeys/quests/quests";
import { PROGRAMS, type startServer } from "../support/server";
import { SITE, type Handler } from "../support/static-host";
import { type Machine, expect, test } from "./support/machine";
import { type Block, DEPLOYING, PAGES, readPage } from "./support/manual";

/** Commands that are not run here, and why. */
const NOT_RUN_HERE: [RegExp, string][] = [
  [/^scripts\/(play|build|package)\b/, "other parts of scripts/check-release run it"],
  [/^scripts\/(test|bench|check-release)\b/, "it is a check itself"],
  [/^source scripts\/lib\/tools\.sh/, "every script does this"],
  [/^(trunk|ARCADE_SITE=)/, "it needs a development build of the app"],
];
/** Commands that are, on a machine with the programs and `dist`. */
const RUN_HERE = /^(export \w+=|arcade-server |arcade-lab |curl .*http:\/\/127\.0\.0\.1:8080\/)/;
const ARCADE = "https://games.example.org";

interface Tools {
  machine: Machine;
  page: Page;
  serve: typeof startServer;
  host: (handler: Handler) => Promise<{ url: string }>;
}

const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

for (const page of PAGES) {
  test(`${page}: links lead to files and headings that exist`, () => {
    const prose = readPage(page).prose.replace(/`[^`]*`/g, "");
    const links = [...prose.matchAll(/\]\(([^)\s]+)|\b(?:src|href)="([^"]+)"/g)].map(([, a, b]) => a ?? b);
    const isBroken = (link: string) => {
      const [path, anchor] = link.split("#");
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(file) || (anchor && !readPage(file).headings.map(anchorOf).includes(anchor));
    };
    expect(links.filter((link) => !/^https?:/.test(link) && isBroken(link))).toEqual([]);
  });

  for (const block of readPage(page).blocks.filter(needsRunning)) {
    test(`${page}:${block.line}: the ${block.language} works`, ({ machine, page, serve, host }) =>
      runnerOf(block)(block.code, { machine, page, serve, host }));
  }
}

function needsRunning({ page, heading, language, code }: Block) {
  const isDiagram = language === "mermaid" || (["", "text"].includes(language) && /[─│→►]/.test(code));
  const isRehearsed =
    page === "docs/deploying.md" &&
    DEPLOYING.some((section) => section === heading) &&
    ["sh", "nginx", "ini"].includes(language);
  return !isDiagram && !isRehearsed && (language !== "sh" || commandsIn(code).length > 0);
}

function runnerOf({ language, code }: Block): (code: string, tools: Tools) => Promise<void> {
  if (language === "sh") return runCommands;
  if (language === "rust") return findInSource;
  if (language === "html") return runEmbed;
  if (language === "js" && code.includes("BubbleArcade")) return runEmbedScript;
  if (language === "json") return /^\s*\{\s*"[\w-]+\.[\w.-]+":/.test(code) ? checkTexts : runSettings;
  if (code.startsWith("bubble-trail levels 1")) return drawLevels;
  if (code.startsWith("bubble-trail levels 2")) return proveLevels;
  throw new Error("Nothing runs this block. Give it a runner in tests/release/docs.spec.ts.");
}

function commandsIn(code: string) {
  const lines = code.replace(/\\\n\s*/g, "").split("\n");
  const commands = lines.map((line) => line.replace(/(^|\s+)# .*/, "").trim()).filter(Boolean);
  return commands.filter((command) => !NOT_RUN_HERE.some(([pattern]) => pattern.test(command)));
}

function installPrograms(machine: Machine) {
  for (const name of ["arcade-server", "arcade-lab"]) {
    symlinkSync(join(PROGRAMS, name), join(machine.root, "bin", name));
  }
  cpSync(SITE, join(machine.home, "dist"), { recursive: true });
  symlinkSync(resolve("assets"), join(machine.home, "assets"));
  machine.write("/home/config.json", "{}");
}

async function runCommands(code: string, { machine }: Tools) {
  const commands = commandsIn(code);
  expect(
    commands.filter((command) => !RUN_HERE.test(command)),
    "in neither list of commands",
  ).toEqual([]);
  installPrograms(machine);
  // Brackets mark an optional part, which is given.
  const script = commands.join("\n").replace(/\[(--[^\]]*)\]/g, "$1");
  const listen = " --listen 127.0.0.1:8080";
  if (commands.at(-1)?.startsWith("arcade-server serve")) {
    await machine.start(script + listen);
    expect((await fetch(machine.url)).status).toBe(200);
    return;
  }
  machine.env.ARCADE_TOKEN_SECRET = await machine.run("openssl rand -hex 32");
  await machine.start(`arcade-server serve${listen}`);
  await machine.run(script.replace(/^curl /gm, "curl --fail-with-body "));
}

/** Rust is quoted from the app, which compiles it. */
async function findInSource(code: string) {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".rs"),
  );
  expect(files.filter((file) => readFileSync(join("src", file), "utf8").includes(code))).not.toEqual([]);
}

/** The server refuses to start on a wrong key or value. */
async function runSettings(code: string, { machine, serve }: Tools) {
  const [config, site] = [JSON.parse(code), join(machine.root, "site")];
  cpSync(SITE, site, { recursive: true });
  for (const { file } of config.trail?.events ?? []) machine.write(`/site/events/${file}`, questFile(1));
  await serve({ config, site });
}

/** A file of texts may hold only the catalogue's keys. */
async function checkTexts(code: string) {
  const catalogue = JSON.parse(readFileSync("assets/text/en.json", "utf8"));
  expect(Object.keys(JSON.parse(code)).filter((key) => !(key in catalogue))).toEqual([]);
}

/** Opens the markup on another site, whose user is signed in at `/arcade-token`. */
async function runEmbed(code: string, { page, serve, host }: Tools) {
  const site = await host((request, response) => {
    const isToken = request.url === "/arcade-token";
    response.setHeader("Content-Type", isToken ? "application/json" : "text/html");
    response.end(
      isToken ? JSON.stringify({ token: arcade.token("42") }) : code.replaceAll(ARCADE, arcade.url),
    );
  });
  const arcade = await serve({ config: { allowed_origins: [site.url] } });
  const asksAsPlayer = code.includes("/arcade-token") && page.waitForResponse(`${arcade.url}/games/*/stats*`);
  await page.goto(site.url);
  await expect(page.locator("iframe").first().contentFrame().getByTestId("start")).toBeVisible();
  if (asksAsPlayer) expect((await (await asksAsPlayer).json()).player).toBe("42");
}

function runEmbedScript(code: string, tools: Tools) {
  const loader = `<div id="game"></div><script src="${ARCADE}/embed.js"></script>`;
  return runEmbed(`${loader}<script type="module">${code}</script>`, tools);
}

async function drawLevels(code: string, { machine }: Tools) {
  installPrograms(machine);
  // A folder of packs starts at level 1.
  machine.write("/home/packs/1.txt", code.replace(/^level \d+/m, "level 1"));
  machine.write("/home/solutions.txt", "bubble-trail solutions 1\n");
  await machine.run("arcade-lab levels sheet --packs packs --solutions solutions.txt --out sheet.svg");
}

async function proveLevels(code: string, { machine }: Tools) {
  installPrograms(machine);
  machine.write("/home/level.txt", code);
  await machine.run("arcade-lab levels prove level.txt");
}
