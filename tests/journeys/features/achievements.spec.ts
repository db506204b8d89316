import type { Page } from "@playwright/test";
import { expect, open } from "../../support/fixtures";
import { Shooter, ONE_SHOT } from "../coin-shooter/shooter";
import { SAVE_KEY, saveOf } from "../trail/trail";
import { signInAs, test } from "./fixtures";
import { enter, playOut, share } from "./rounds";

const earned = (page: Page) => page.locator("[data-testid=achievement][data-earned]");

test("the menu lists every medal, with what a player has already done", async ({ page }) => {
  await page.addInitScript(([key, save]) => (localStorage[key] = save), [SAVE_KEY, saveOf({ won: 30 })]);
  await open(page, "/");
  await page.getByTestId("achievements").click();
  const all = page.getByTestId("achievement");
  await expect(all.locator(".medal")).toHaveCount(25);
  await expect(earned(page)).toHaveText([/Win 5 levels on the trail/]);
  await expect(all.filter({ hasText: "Earn 100 stars" })).toContainText("60 of 100");
  await expect(page.getByTestId("achievement-list")).not.toContainText("achievement.");
});

test("a medal is announced at a result, never over play, and a round counts once", async ({ page }) => {
  await Shooter.start(page, { tuning: ONE_SHOT });
  await page.getByTestId("board").press("Space");
  await expect(page.getByTestId("toast")).toContainText("Clear 1 board of bags");
  await page.getByTestId("continue").click();
  await page.getByTestId("level-up").click();
  await page.locator("[data-playing]").waitFor();
  await expect(page.getByTestId("toast")).toBeHidden({ timeout: 1000 });
  await page.getByTestId("board").press("Space");
  await page.getByTestId("share").waitFor();
  await page.reload();
  await page.getByTestId("share").waitFor();
  await open(page, "/");
  await page.getByTestId("achievements").click();
  await expect(page.getByTestId("achievement").filter({ hasText: "Clear 25" })).toContainText("2 of 25");
});

test("a share that is cancelled earns no medal", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
  });
  await Shooter.start(page, { tuning: ONE_SHOT });
  await page.getByTestId("board").press("Space");
  await share(page);
  await open(page, "/");
  await page.getByTestId("achievements").click();
  await expect(page.getByTestId("achievement").filter({ hasText: "Share 1 round" })).toContainText("0 of 1");
});

test("medals and the streak follow a player, and stay from the next on the phone @slow", async ({
  page,
  serve,
  otherBrowser,
}) => {
  const { url } = await serve({ config: { token_url: "/token" } });
  await signInAs(page, "ada");
  await open(page, `${url}/trail/?daily=today`);
  await enter(page);
  await playOut(page, "trail");
  const synced = page.waitForResponse((reply) => Boolean(reply.request().postData()?.includes('"shared"')));
  await share(page);
  await synced;

  const other = await otherBrowser();
  await signInAs(other, "ada");
  await open(other, url);
  await expect(other.getByTestId("daily").nth(1)).toContainText("Done today");
  await other.getByTestId("achievements").click();
  await expect(earned(other)).toHaveText([/daily round on 1 day/, /Share 1 round/]);
  await signInAs(other, "ben");
  await open(other, url);
  await other.getByTestId("achievements").click();
  await expect(other.getByTestId("achievement-list")).toContainText("0 of 25");
});

test("a guest's streak moves to an account only when the player says that it is theirs @slow", async ({
  page,
  serve,
}) => {
  const { url } = await serve({ config: { token_url: "/token" } });
  await page.route("**/token", (route) => route.fulfill({ json: { token: null } }));
  await open(page, `${url}/trail/?daily=today`);
  await enter(page);
  await playOut(page, "trail");
  await page.unrouteAll();
  await signInAs(page, "ada");
  await open(page, `${url}/trail/`);
  await page.getByTestId("daily-more").click();
  await expect(page.getByTestId("streak")).toHaveText("Streak: 0 days");
  await page.getByTestId("take-days").click();
  await expect(page.getByTestId("streak")).toHaveText("Streak: 1 day");
  await expect(page.getByTestId("take-days")).toBeHidden();
});
