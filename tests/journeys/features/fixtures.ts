import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { test as base } from "../../support/fixtures";
import type { Game } from "../../support/games";
import { SECRET } from "../../support/server";
import { files } from "../../support/static-host";

interface Fixtures {
  /** The arcade's address on a plain file host, in a folder. */
  root: string;
}

export const test = base.extend<Fixtures>({
  hasTouch: true,
  root: async ({ host }, use) => use(`${(await host(files("/arcade/"))).url}/arcade/`),
});

/** A link that a release has made, and its score. */
export function releasedLink(game: Game, index = 0) {
  const lines = readFileSync("crates/rules/tests/share/fixtures/links-v1.txt", "utf8").split("\n");
  const [score, fragment] = lines.filter((line) => line.includes(`arcade-${game}-`))[index].split(" ");
  return { score: Number(score), fragment, path: `${game}/#${fragment}` };
}

/** From now on the site's session is that of `sub`, whose token may have a `name`. */
export async function signInAs(page: Page, sub: string, name?: string) {
  const parts = [{ alg: "HS256" }, { sub, name, aud: "bubble-arcade", exp: Date.now() / 1000 + 1e8 }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  const token = `${signed}.${createHmac("sha256", SECRET).update(signed).digest("base64url")}`;
  await page.context().route("**/token", (route) => route.fulfill({ json: { token } }));
}

/** Sets the date that pages see. Their timers and frames run as ever. */
export async function setTime(page: Page, time: string) {
  const shift = (offset: number) => {
    const Real = (Reflect.get(window, "RealDate") ?? Date) as DateConstructor;
    const now = () => Real.now() + offset;
    const Shifted = new Proxy(Real, {
      construct: (_, values) => Reflect.construct(Real, values.length ? values : [now()]),
      get: (_, key) => (key === "now" ? now : Reflect.get(Real, key)),
    });
    Object.assign(window, { RealDate: Real, Date: Shifted });
  };
  const offset = Date.parse(time) - Date.now();
  await page.addInitScript(shift, offset);
  await page.evaluate(shift, offset);
}
