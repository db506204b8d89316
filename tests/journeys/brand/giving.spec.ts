import { expect, expectSoundEverywhere, open } from "../../support/fixtures";
import { ONE_SHOT, earnPoints } from "../coin-shooter/shooter";
import { frameOf, heard, tag, test } from "../collect/host-page";
import { COLLECT, balanceOf, signIn } from "../collect/site";
import { press } from "../trail/trail";
import { CAUSES, CHARITY, GIVE, siteWithLogo } from "./brands";

const GIVING = { token_url: "/token", coin_shooter: CHARITY.coin_shooter };

test("with only settings and a logo, a donor plays, collects and gives, and never meets our name", async ({
  page,
  serve,
}) => {
  const server = await serve({ config: CHARITY, site: siteWithLogo() });
  const expectTheirs = async () => {
    expect(await page.title()).toContain(CHARITY.name);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/Bubble Arcade/i);
  };
  for (const path of ["/", "/coin-shooter/", "/manifest.json", "/nowhere"]) {
    const text = (await (await fetch(server.url + path)).text()).replace(/<script[^]*?<\/script>/g, "");
    expect([path, text.includes(CHARITY.name), text.includes("Bubble Arcade")]).toEqual([path, true, false]);
  }
  expect((await fetch(`${server.url}/trail/`)).status).toBe(404);

  await signIn(page, server, "donor");
  await open(page, server.url);
  await expect(page.getByTestId("start")).toHaveCSS("background-color", "rgb(11, 122, 83)");
  await expect(page.getByText(CHARITY.name)).toBeVisible();
  await expectTheirs();
  await expectSoundEverywhere(page, "charity-start");
  await earnPoints(page);
  await press(page, "collect");
  await expect(page.getByTestId("cause")).toContainText([
    "+4 meals",
    "Clean <water>",
    "16 more coins make one",
  ]);
  await expectSoundEverywhere(page, "charity-causes");
  await page.getByTestId("gift-coins").fill("16");
  await page.getByTestId("cause").first().dblclick();
  await expect(page.getByTestId("gift-effect")).toHaveText("3 meals; 4 more coins make another");
  await expect(page.getByTestId("thanks")).toContainText("Everyone: 16 of 100");
  await expect.poll(() => balanceOf(server, "donor")).toBe(8);
  await expectTheirs();
  await expectSoundEverywhere(page, "charity-thanks");
  await page.reload();
  await expect(page.getByTestId("continue")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("impact")).toContainText("3 meals");
  await expectSoundEverywhere(page, "charity-impact");
});

test("a gift that cannot be sent holds up no collect, outlasts a reload, and is made once", async ({
  page,
  embed,
}) => {
  const server = await embed((server) => tag(server, `data-token="${server.token("p")}"`), {
    coin_shooter: GIVING.coin_shooter,
  });
  let game = await frameOf(page);
  await earnPoints(game);
  await page.route(COLLECT, (route) => route.abort());
  // It is made, and its answer is lost.
  await page.route(GIVE, (route) => route.fetch().then(() => route.abort()));
  await press(game, "collect");
  await game.getByTestId("cause").first().click();
  await expect(game.getByTestId("thanks")).toContainText("will be sent");
  await page.unroute(COLLECT);
  await expect.poll(async () => (await server.stats("p")).causes[0].yours).toBe(24);
  await game.getByTestId("thanks").press("Escape");
  await press(game, "continue", "stay");
  await game.getByTestId("board").press("Space");
  await game.getByTestId("game-over").getByTestId("collect").click();
  await expect.poll(() => balanceOf(server, "p")).toBe(24);

  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goBack();
  game = await frameOf(page);
  const gave = async () => (await heard(page)).filter(({ name }) => name === "gave");
  await expect.poll(gave).toMatchObject([{ cause: "meals", coins: 24, balance: 24 }]);
  await expect(game.getByTestId("notice")).toHaveCount(0);
  expect(await server.stats("p")).toMatchObject({ balance: 24, causes: [{ coins: 24 }, {}, {}] });
});

test("a cause that has closed meanwhile gives the coins back, and says so", async ({ page, serve }) => {
  const causes = [{ ...CAUSES[0], ends: "2020-01-01" }, CAUSES[1]];
  const server = await serve({ config: { ...GIVING, coin_shooter: { tuning: ONE_SHOT, causes } } });
  let isStale = true;
  await page.route("**/coin-shooter/stats", async (route) => {
    const stats = await (await route.fetch()).json();
    stats.causes[0].is_open = isStale;
    await route.fulfill({ json: stats });
  });
  await signIn(page, server, "p");
  await open(page, `${server.url}/coin-shooter/`);
  await earnPoints(page);
  await press(page, "collect");
  await page.route(GIVE, (route) => ((isStale = false), route.continue()));
  await page.getByTestId("cause").first().click();
  await expect(page.getByTestId("thanks")).toContainText(
    "School meals has closed, so you have your 24 coins back",
  );
  await press(page, "give-again");
  await expect(page.getByTestId("causes")).toContainText("Give 24 coins to");
  expect(await balanceOf(server, "p")).toBe(24);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
