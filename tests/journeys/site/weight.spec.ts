import { GAMES } from "../../../scripts/site/pages.js";
import { LONGEST_LANGUAGE, expect, open, test } from "../../support/fixtures";
import { spriteBytes, wireBytes } from "../../support/weight";

const ARCADE = 250_000;
/** For the headers, the settings and the operator's phrases. */
const OVERHEAD = 5_000;
const BUDGETS: [string, number][] = [
  ["/", ARCADE],
  ...GAMES.map((game): [string, number] => [`/${game}/`, ARCADE]),
  ...GAMES.map((game): [string, number] => [`/embed/${game}/`, 160_000]),
];

for (const [path, budget] of BUDGETS) {
  test(`${path} is within its budget`, async ({ page }) => {
    const fetched = new Set<string>();
    page.on("request", (request) => fetched.add(new URL(request.url()).pathname));
    await open(page, `${path}?lang=${LONGEST_LANGUAGE}`);
    await page.waitForLoadState("networkidle");
    const files = [path, ...[...fetched].filter((file) => file.startsWith("/static/"))];
    expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(
      GAMES.includes(path.slice(1, -1)) ? 2 : 1,
    );
    expect(files.reduce((total, file) => total + wireBytes(file), OVERHEAD)).toBeLessThan(budget);
  });
}

test("the pictures and the loader are within theirs", () => {
  expect(spriteBytes().compressed).toBeLessThan(50_000);
  expect(wireBytes("/embed.js")).toBeLessThan(3_000);
});
