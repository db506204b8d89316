import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { SITE } from "./static-host";

/** The most that a page may fetch before it is playable: five and six seconds of slow 3G. */
export const [EMBED_BYTES, ARCADE_BYTES] = [190_000, 235_000];

/** The most that a first visit may go on to fetch, for play with no network. */
export const OFFLINE_BYTES = 400_000;

/** For each answer. */
export const HEADER_BYTES = 400;

/** The paths that an open page asked for before its `playable` mark, whenever they came. */
export async function fetchedBeforePlayable(page: Page) {
  await page.waitForLoadState("networkidle");
  return page.evaluate(() => {
    const [playable] = performance.getEntriesByName("playable");
    const early = performance
      .getEntriesByType("resource")
      .filter((one) => one.startTime < playable.startTime);
    return [...new Set(early.map(({ name }) => new URL(name).pathname))];
  });
}

/** The size of one of the site's files as a server sends it, with brotli. */
export const wireBytes = (path: string) =>
  statSync(join(SITE, `${path.replace(/\/$/, "/index.html")}.br`)).size;

/** Every picture that the games and the menu draw. */
export function spriteBytes() {
  const paths = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".svg"),
  );
  const sum = (size: (path: string) => number) => paths.reduce((total, path) => total + size(path), 0);
  return { raw: sum((path) => statSync(join(SITE, path)).size), compressed: sum(wireBytes) };
}
