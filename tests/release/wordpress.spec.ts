import { readFileSync, readdirSync } from "node:fs";
import { ONE_SHOT, earnPoints } from "../journeys/coin-shooter/shooter";
import { CAUSES } from "../journeys/brand/brands";
import { press } from "../journeys/trail/trail";
import { frameOf } from "../journeys/collect/host-page";
import { SECRET } from "../support/server";
import { freePort } from "../support/static-host";
import { expect, test } from "./support/machine";
import { startWordPress } from "./support/wordpress";

const PASSWORD = "a long and unusual pass phrase 42";

test("the plugin is uploaded and set up, and a user signs in, plays, collects, gives and signs out", async ({
  machine,
  serve,
  page,
  context,
}) => {
  test.setTimeout(240_000);
  const site = await startWordPress(machine, await freePort());
  const arcade = await serve({
    config: { allowed_origins: [site], coin_shooter: { tuning: ONE_SHOT, causes: CAUSES } },
  });
  // Avatars and the like would come from other hosts.
  await context.route(
    ({ origin }) => origin !== site && origin !== arcade.url,
    (route) => route.abort(),
  );
  const logIn = async () => {
    await expect(page.locator("#user_login")).toBeFocused();
    await page.locator("#user_login").fill("operator");
    await page.locator("#user_pass").fill(PASSWORD);
    await page.locator("#wp-submit").click();
    await page.locator("#wpadminbar").waitFor();
  };
  const form = {
    weblog_title: "A charity",
    user_name: "operator",
    admin_email: "a@example.org",
    admin_password: PASSWORD,
    admin_password2: PASSWORD,
  };
  await page.request.post(`${site}/wp-admin/install.php?step=2`, { form });
  await page.goto(`${site}/wp-admin/plugin-install.php?tab=upload`);
  await logIn();
  machine.receiveArchives();
  const zip = readdirSync(machine.home).find((name) => name.endsWith(".zip"));
  await page.locator("#pluginzip").setInputFiles(`${machine.home}/${zip}`);
  await page.locator("#install-plugin-submit").click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await expect(page.locator("#message")).toContainText("Plugin activated");

  const save = async (secret: string) => {
    await page.goto(`${site}/wp-admin/options-general.php?page=bubble-arcade`);
    await page.getByLabel("Address of the arcade").fill(arcade.url);
    await page.getByLabel("Token secret").fill(secret);
    await page.locator("#submit").click();
    return page.locator(".settings-error").first().innerText();
  };
  expect(await save("short")).toContain("at least 32 characters");
  for (const secret of [SECRET, ""]) expect(await save(secret)).toContain("Settings saved");
  expect(await page.content()).not.toContain(SECRET);
  await expect(page.getByText(`"allowed_origins": ["${site}"]`)).toBeVisible();
  const forged = {
    option_page: "bubble-arcade",
    action: "update",
    bubble_arcade_address: "https://a.example",
  };
  expect((await page.request.post(`${site}/wp-admin/options.php`, { form: forged })).status()).toBe(403);

  const nonce = await (await page.request.get(`${site}/wp-admin/admin-ajax.php?action=rest-nonce`)).text();
  const content = `[bubble_arcade title='Play "now" & give' token-url="/elsewhere" arcade="https://a.example"] [bubble_arcade game="chess"]`;
  const post = { headers: { "X-WP-Nonce": nonce }, data: { title: "Play", status: "publish", content } };
  const { link } = await (await page.request.post(`${site}/?rest_route=/wp/v2/pages`, post)).json();
  await page.goto(link);
  await expect(page.getByText("game must be one of coin-shooter")).toBeVisible();
  await expect(page.locator("iframe")).toHaveAttribute("title", `Play "now" & give`);
  expect(await page.content()).not.toMatch(/elsewhere|a\.example|eyJhbGci/);
  const logOut = (await page.locator("#wp-admin-bar-logout a").getAttribute("href"))!;

  // Signing out in another tab ends the game here, before this page asks anyone.
  let game = await frameOf(page);
  await earnPoints(game);
  await context.route("**/admin-ajax.php*", (route) => route.abort());
  await (await context.newPage()).goto(logOut);
  await page.bringToFront();
  await expect(game.getByTestId("start")).toBeVisible();
  await context.unroute("**/admin-ajax.php*");
  const tokenUrl = `${site}/wp-admin/admin-ajax.php?action=bubble_arcade_token`;
  const answer = await page.request.get(tokenUrl);
  expect([await answer.json(), answer.headers()["cache-control"]]).toEqual([
    { token: null },
    "no-store, private",
  ]);

  await page.reload();
  await expect(page.getByText("game must be one of")).toHaveCount(0);
  game = await frameOf(page);
  await earnPoints(game);
  await press(game, "collect", "sign-in");
  await logIn();
  expect(page.url()).toBe(link);
  game = await frameOf(page);
  await press(game, "confirm", "collect");
  await game.getByTestId("cause").first().click();
  // With the points that waited for them while they were signed out.
  await expect(game.getByTestId("thanks")).toContainText("9 meals");
  await expect.poll(async () => (await arcade.stats("1")).causes[0].yours).toBe(48);
  expect(readFileSync(`${machine.home}/debug.log`, "utf8")).not.toContain("plugins/bubble-arcade");
});
