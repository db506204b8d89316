import type { Frame, Page } from "@playwright/test";
import { test as base } from "../../support/fixtures";
import type { Server } from "../../support/server";
import { ONE_SHOT } from "../coin-shooter/shooter";
import { frameOf } from "../collect/host-page";

/** The demo site, whose boards clear in one shot. With `allocate_url` it has no causes. */
export const test = base.extend<{ server: Server }>({
  viewport: { width: 1000, height: 1000 },
  server: async ({ serve }, use) =>
    use(
      await serve({
        flags: ["--demo"],
        config: { allocate_url: "/demo/", coin_shooter: { tuning: ONE_SHOT } },
      }),
    ),
});

export async function visit(page: Page, server: Server) {
  await page.goto(`${server.url}/demo/`);
  return frameOf(page);
}

/** With the page's own form. */
export async function signInAs(page: Page, name: string) {
  await page.getByTestId("demo-name").fill(name);
  await page.getByTestId("demo-sign-in").click();
  await page.getByTestId("demo-sign-out").waitFor();
  return frameOf(page);
}

export async function signOut(page: Page) {
  await page.getByTestId("demo-sign-out").click();
  await page.getByTestId("demo-name").waitFor();
  return frameOf(page);
}

export const breakTokenAddress = (page: Page) =>
  page.context().route("**/demo/token", (route) => route.abort());
export const mendTokenAddress = (page: Page) => page.context().unroute("**/demo/token");

/** From a cleared board's result. */
export async function clearAgainAndCollect(game: Frame) {
  for (const testId of ["continue", "stay"]) await game.getByTestId(testId).click();
  await game.getByTestId("board").press("Space");
  await game.getByTestId("game-over").getByTestId("collect").click();
}
