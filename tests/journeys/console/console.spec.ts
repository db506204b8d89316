import { readFileSync } from "node:fs";
import { expect, open, test } from "../../support/fixtures";
import { CONSOLE_SECRET } from "../../support/server";
import { signIn } from "../collect/site";
import { questFile } from "../quests/quests";
import { elsewhere, wins } from "../trail/stocked";
import { expectNamed, press } from "../trail/trail";
import { WOOCOMMERCE, button, expectSoundPage, file, fill, goTo } from "./console";

const TITLE = "10% off <b>fruit</b>";

test("an operator makes an offer, uploads codes, sees a sale, credits the buyer, and finds it all in the log", async ({
  page,
  context,
  serve,
}) => {
  const server = await serve({ config: { token_url: "/token" } });
  await page.goto(`${server.url}/admin`);
  await fill(page, { name: "Front desk", secret: "a guess" });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("That is not the console's secret.");
  await expectSoundPage(page, "sign-in");
  await fill(page, { secret: CONSOLE_SECRET });
  await page.keyboard.press("Enter");
  await expect(page.getByText("are not being counted")).toBeVisible();

  await goTo(page, "Shop");
  await button(page, "New offer").click();
  await fill(page, { title: TITLE, id: "ten off", price: "10" });
  await button(page, "Save the offer").click();
  await expect(page.getByText("id: must be 1 to 64 letters")).toBeVisible();
  await expectSoundPage(page, "offer-form");
  await fill(page, { id: "ten-off" });
  await button(page, "Save the offer").click();
  await expect(page.getByTestId("offer")).toContainText("It has no codes");
  await button(page, "Upload codes").click();
  await page.getByLabel("A file of codes").setInputFiles(file("coupons.csv", WOOCOMMERCE));
  await expect(page.getByTestId("preview")).toContainText("2 codes in the column “post_title”");
  await page.getByLabel("The column with the codes").selectOption("ID");
  await expect(page.getByTestId("preview")).toContainText("101, 103");
  await page.getByLabel("The column with the codes").selectOption("post_title");
  await expectSoundPage(page, "codes");
  await button(page, "Upload 2 codes").click();
  await expect(page.getByTestId("offer")).toContainText("On sale");

  const game = await context.newPage();
  await elsewhere(server, "buyer", ...wins);
  await signIn(game, server, "buyer");
  await open(game, `${server.url}/trail/`);
  await press(game, "nearest-offer", "redeem", "confirm");
  await expect(game.getByText("FRUIT-7KQ2")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("row", { name: "buyer ten-off FRUIT-7KQ2" })).toBeVisible();

  await goTo(page, "Players");
  await fill(page, { id: "buyer" });
  await page.keyboard.press("Enter");
  await fill(page, { amount: "30", reason: "A lost round" });
  await page.getByLabel("In", { exact: false }).and(page.locator("select")).selectOption("diamonds");
  page.once("dialog", (question) => question.dismiss());
  await button(page, "Credit").click();
  // It is made, and its answer is lost.
  page.on("dialog", (question) => question.accept());
  await page.route("**/changes", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Credit").click();
  await expect(page.getByText("It is safe to try again")).toBeVisible();
  await button(page, "Credit").click();
  await expect(page.getByRole("row", { name: "Credited: A lost round" })).toHaveCount(1);
  await expectSoundPage(page, "player");
  await game.reload();
  await expectNamed(game, "diamonds", "35 diamonds");

  await goTo(page, "Log");
  await expect(page.getByRole("row")).toContainText([
    "What",
    "Front deskCredited 30 diamonds: A lost roundbuyer",
    "Uploaded 2 codes to ten-off",
    `Created the offer ten-off: “${TITLE}”`,
  ]);
  await expectSoundPage(page, "log");
  await button(page, "Sign out").click();
  await page.reload();
  await expect(button(page, "Sign in")).toBeVisible();
});

test("a site's link signs staff in, whose uploaded level players find, and no page can frame it", async ({
  page,
  serve,
  host,
}) => {
  const server = await serve({ config: { allowed_origins: ["*"] } });
  await page.goto(`${server.url}/admin/#token=${server.token("a player")}`);
  await expect(page.getByRole("alert")).toContainText("not signed with the console's secret");
  await page.goto("about:blank");
  await page.goto(`${server.url}/admin/#token=${server.run("token", "--staff", "Editor")}`);
  await goTo(page, "Shop");
  await button(page, "Upload a level").click();
  await page.getByLabel("The level's file").setInputFiles(file("fete.txt", questFile(1)));
  await fill(page, { title: "Summer fete", id: "fete" });
  await button(page, "Save the event").click();
  await expect(page.getByRole("row", { name: "Summer fete" })).toBeVisible();
  await open(page, `${server.url}/trail/`);
  await press(page, "event");
  await expect(page.getByTestId("board")).toBeVisible();
  await expect(page.getByTestId("notice")).toHaveCount(0);

  const { url } = await host((_, response) =>
    response.setHeader("Content-Type", "text/html").end(`<iframe src="${server.url}/admin/"></iframe>`),
  );
  const other = await page.context().browser()!.newPage();
  await other.goto(url);
  expect(other.frames()[1].url()).toMatch(/^chrome-error/);
  await other.close();
});

test("the demo's console shows what bots played, says so, and gives it as CSV @slow", async ({
  page,
  serve,
}) => {
  test.slow();
  const server = await serve({ flags: ["--demo", "--samples"] });
  await page.goto(`${server.url}/admin/#token=${server.run("token", "--staff", "Visitor")}`);
  await expect(page.getByTestId("samples")).toContainText("Bots played");
  await expect(page.getByText(/Level \d+: \d+ stopped/).first()).toBeVisible();
  await expectSoundPage(page, "overview");
  const download = page.waitForEvent("download");
  await button(page, "CSV of Players by day").click();
  const lines = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\n");
  expect([lines.length, lines.slice(1).reduce((sum, line) => sum + Number(line.split(",")[2]), 0)]).toEqual([
    31, 600,
  ]);
  await fill(page, { from: "2020-01-01" });
  await button(page, "Show").click();
  await expect(page.getByRole("alert")).toContainText("at most 366 days");
  for (const [name, content] of [
    ["Experiments", "Came back the next day"],
    ["Shop", "Latest sales"],
    ["Players", "Accounts that earn"],
  ]) {
    await goTo(page, name);
    await page.getByRole("heading", { name: content }).waitFor();
    await expectSoundPage(page, name.toLowerCase());
  }
});
