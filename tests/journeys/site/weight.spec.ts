import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../../../scripts/site/games.js";
import { CATALOGUES, LATER_KEYS } from "../../../scripts/site/text.js";
import { LONGEST_LANGUAGE, expect, open, test } from "../../support/fixtures";
import { SITE } from "../../support/static-host";
import {
  ARCADE_BYTES,
  EMBED_BYTES,
  HEADER_BYTES,
  fetchedBeforePlayable,
  spriteBytes,
  wireBytes,
} from "../../support/weight";

/** For the page's security policy, the settings and the operator's phrases. */
const OVERHEAD = 2_000;
/** Less than any game's rules, scene and screens come to. */
const SMALLEST_GAME = 15_000;
const BUDGETS: [string, number][] = [
  ["/", ARCADE_BYTES],
  ...GAMES.map((game): [string, number] => [`/${game}/`, ARCADE_BYTES]),
  ...GAMES.map((game): [string, number] => [`/embed/${game}/`, EMBED_BYTES]),
];

for (const [path, budget] of BUDGETS) {
  test(`${path} is within its budget`, async ({ page }) => {
    await open(page, `${path}?lang=${LONGEST_LANGUAGE}`);
    const fetched = await fetchedBeforePlayable(page);
    expect(fetched).toContainEqual(expect.stringMatching(/\.wasm$/));
    const ours = [path, ...fetched.filter((file) => file.startsWith("/static/"))];
    const bytes = ours.reduce(
      (total, file) => total + wireBytes(file),
      OVERHEAD + HEADER_BYTES * (fetched.length + 1),
    );
    expect(bytes).toBeLessThan(budget);
  });
}

for (const game of GAMES) {
  test(`the code of ${game} is in its own part, and not in what the menu fetches`, async ({ page }) => {
    const wasmOf = async (path: string) => {
      await open(page, path);
      return (await fetchedBeforePlayable(page)).filter((file) => file.endsWith(".wasm"));
    };
    const [forMenu, forGame] = [await wasmOf("/"), await wasmOf(`/${game}/`)];
    const own = forGame.filter((file) => new RegExp(`/${game}-\\w+\\.wasm$`).test(file));
    expect(own).toHaveLength(1);
    expect(forMenu).not.toContain(own[0]);
    expect(wireBytes(own[0])).toBeGreaterThan(SMALLEST_GAME);

    // A text's key is stored with the code that shows it. The menu shows a few of each game's.
    const keysIn = (files: string[]) => {
      const content = files.map((file) => readFileSync(join(SITE, file), "latin1")).join();
      return Object.keys(CATALOGUES.en).filter((key) => key.startsWith(`${game}.`) && content.includes(key));
    };
    expect(keysIn(own).length).toBeGreaterThan(2 * keysIn(forMenu).length);
  });

  test(`the embed of ${game} holds no other game, and names no text that comes later`, async ({ page }) => {
    await open(page, `/embed/${game}/`);
    const base = (await fetchedBeforePlayable(page)).find((file) => file.endsWith(".wasm"))!;
    const content = readFileSync(join(SITE, base), "latin1");
    const others = GAMES.filter((other) => other !== game);
    const keys = Object.keys(CATALOGUES.en).filter((key) =>
      others.includes(key.replace(/\.(?!name$).*/, "")),
    );
    // The arcade's base, which a game with no program of its own runs, may name them for the menu.
    expect(keys.filter((key) => content.includes(key)).length).toBeLessThan(keys.length / 20);

    // Notices are raised by their keys, and shown by a later part.
    const later = Object.keys(CATALOGUES.en).filter(
      (key) => LATER_KEYS.test(key) && !key.includes("notice."),
    );
    expect(later.length).toBeGreaterThan(0);
    expect(
      later.filter((key) => content.includes(key)),
      "texts that its first catalogue lacks",
    ).toEqual([]);
  });
}

test("the pictures and the loader are within theirs", () => {
  expect(spriteBytes().compressed).toBeLessThan(50_000);
  expect(wireBytes("/embed.js")).toBeLessThan(3_000);
});
