// The server is put back to a backup that is older than what the device knows.

import { signIn } from "../collect/site";
import { expect, expectSoundEverywhere, open, test } from "../../support/fixtures";
import { elsewhere, order, stockedShop, wins } from "./stocked";
import { SOLUTIONS, expectNamed, play, press } from "./trail";

test.use({ hasTouch: true });

test("a second device keeps a lost code as unconfirmed, drops a refunded one, and earns again @slow", async ({
  page,
  serve,
}) => {
  const [server, restored] = [
    await stockedShop(serve, ["007-A", "007-B"]),
    await stockedShop(serve, ["007-C"]),
  ];
  await elsewhere(server, "p", ...wins, { claim_mission: 3 }, order, order);
  await elsewhere(restored, "p", wins[0]);
  await signIn(page, server, "p");
  await open(page, `${server.url}/trail/`);
  await press(page, "rewards", "open-wallet");
  await expect(page.locator(".code")).toHaveText(["007-B", "007-A"]);
  server.run("vouchers", "refund", "--database", server.database, "1");
  await page.reload();
  await press(page, "rewards", "open-wallet");
  await expect(page.locator(".code")).toHaveText(["007-B"]);
  await expect(page.getByTestId("unconfirmed")).toHaveCount(0);

  await page.route("**/games/**", async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(server.url, restored.url) }),
    }),
  );
  await page.reload();
  for (const words of ["lost some of your wins", "lost its record of one of your codes"]) {
    await expect(page.getByTestId("notice")).toContainText(words);
    await page.getByTestId("notice").getByRole("button").click();
  }
  await expectNamed(page, "total-stars", "9 stars");
  await press(page, "rewards", "open-wallet");
  await expect(page.locator(".code")).toHaveText(["007-B"]);
  await expect(page.getByTestId("unconfirmed")).toBeVisible();
  await expectSoundEverywhere(page, "unconfirmed-code");
  await press(page, "close", "close");

  for (const level of [2, 3]) {
    await expect(page.getByTestId("start")).toContainText(`Level ${level}`);
    await press(page, "start");
    await play(page, ...SOLUTIONS[level - 1].moves);
    await expect(page.getByTestId("game-over")).toBeVisible();
    await press(page, "menu");
    await expectNamed(page, "diamonds", `${5 * level} diamonds`);
  }
  await expect(page.getByTestId("start")).toContainText("Level 4");
  expect(await restored.stats("p", "trail")).toMatchObject({ diamonds: 15, level: 4 });
  await page.unrouteAll({ behavior: "wait" });
});
