import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect } from "../../support/fixtures";
import type { Server } from "../../support/server";

/** A store's export of its codes. */
export const WOOCOMMERCE = [
  "\ufeffID,post_title,post_status,discount_type,coupon_amount,usage_limit,usage_count",
  "101,FRUIT-7KQ2,publish,percent,10,1,0",
  "102,FRUIT-9XA4,publish,percent,10,1,1",
  "103,FRUIT-3MB8,publish,percent,10,1,0",
].join("\r\n");
export const file = (name: string, text: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const goTo = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

export async function fill(page: Page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await page.locator(`[name=${name}]`).fill(value);
}

export async function overviewOf(server: Server) {
  return JSON.parse(server.run("report", "--json", "--database", server.database)).overview;
}

/** It meets AA, and nothing runs off the side, on a small phone and on a laptop. */
export async function expectSoundPage(page: Page, name: string) {
  await expect(page.getByText("Loading…")).toHaveCount(0);
  for (const [kind, width, height] of [
    ["small", 320, 568],
    ["wide", 1366, 768],
  ] as const) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/console-${name}-${kind}.png`, fullPage: true });
  }
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
