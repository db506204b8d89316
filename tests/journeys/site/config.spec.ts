// What a page makes of config.json, and of the settings in its address.

import { expect, open, test } from "../../support/fixtures";

test("a wrong setting is named in the console, and the defaults are played", async ({ page }) => {
  await page.route("**/config.json", (route) =>
    route.fulfill({ json: { coin_shooter: { tuning: { shots: "many" } } } }),
  );
  const warning = page.waitForEvent("console", (message) => message.type() === "warning");
  await open(page, "/coin-shooter/");
  expect((await warning).text()).toContain("coin_shooter.tuning.shots");
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toHaveText("30");
});

test("settings saved on Windows are read", async ({ page }) => {
  const body = '\ufeff{\r\n"accent_colour": "#fe0", "coin_shooter": {"tuning": {"shots": 25}}\r\n}\r\n';
  await page.route("**/config.json", (route) => route.fulfill({ body, contentType: "text/plain" }));
  await open(page, "/coin-shooter/");
  await expect(page.getByTestId("start")).toHaveCSS("background-color", "rgb(255, 238, 0)");
  await expect(page.getByTestId("start")).toHaveCSS("color", "rgb(0, 0, 0)");
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toHaveText("25");
});

for (const [query, notice] of [
  ["seed=-1", "seed"],
  ["level=7", "not one that you have unlocked"],
  ["level=<b>", "level"],
]) {
  test(`?${query} is explained and ignored`, async ({ page }) => {
    await open(page, `/coin-shooter/?${query}#main`);
    await expect(page.getByTestId("notice")).toContainText(notice);
    await page.getByTestId("start").click();
    await expect(page.getByTestId("level")).toHaveText("1");
  });
}
