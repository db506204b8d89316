import type { Page } from "@playwright/test";
import {
  LONGEST_LANGUAGE,
  configure,
  expect,
  expectSoundEverywhere,
  open,
  test,
} from "../../support/fixtures";
import { MESSY, loadAccounts } from "./accounts";
import { openGame } from "./game";

const SECRETS = /Foundry|Gorse|Cr(è|%C3%A8)che|8\D?500/i;

const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

test("a messy file is corrected, played, debriefed and shared, and no request carries it", async ({
  page,
  context,
  otherBrowser,
}) => {
  const sent: string[] = [];
  context.on("request", (request) =>
    sent.push(`${request.url()} ${JSON.stringify(request.headers())} ${request.postData()}`),
  );
  await configure(page, { renewals: { tuning: { assistant_days: 30, advanced_speed: 12 } } });
  const { id, customer, playOut, debrief, wait } = await openGame(page);
  await id("own-portfolio").click();
  await expect(id("portfolio")).toContainText("never leaves this browser");
  await loadAccounts(page, MESSY);
  await expect(id("portfolio-preview")).toContainText("What comes first in 03/04/2027?");
  await expect(id("play-own-advanced")).toBeDisabled();
  await id("day-first").click();
  await expect(id("portfolio-preview")).toContainText("3 customers · €12,909 a year");
  await id("column-1").selectOption("Billed monthly");
  await expect(id("portfolio-accounts").getByRole("listitem")).toHaveText([
    "Elm Foundry€8,500 a month · €102,000 a year · renews Apr 3, 2027 · Happy, 8.5 of 10",
    /^<b>Fir & Gorse<\/b>€2,000 a month/,
    /^Hazel Crèche€8 a month/,
  ]);
  await expect(id("portfolio-notes")).toContainText("A total: 1 (line 8, Total)");
  await expect(id("portfolio-notes")).toContainText(
    "Last contact not given or not read, so made up for everyone",
  );

  await id("play-own-advanced").click();
  await id("dismiss").press("Enter");
  await expect(customer("Elm Foundry")).toContainText("Pays €8,500 a month");
  await playOut();
  await debrief();
  await expect(id("gross-retention")).toHaveText("0%");
  await expect(id("costly").getByRole("listitem").first()).toHaveText(
    /^Day \d+: you lost touch with Elm Foundry\. That cost about €[\d,]+ of revenue, and [\d,]+ points\./,
  );
  await expect(id("debrief")).toContainText("A bot's estimates");
  await id("watch-moment").first().press("Enter");
  await expect.poll(async () => Number(await id("replay-position").inputValue())).toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  await wait(500);

  await id("share").press("Enter");
  await expect(id("game-over")).toContainText("This link holds your accounts");
  const plain = await id("share-link").inputValue();
  await id("share-names").click();
  await expect(id("share-link")).not.toHaveValue(plain);
  for (const [link, isNamed] of [
    [plain, false],
    [await id("share-link").inputValue(), true],
  ] as const) {
    const friend = await otherBrowser();
    await open(friend, link);
    await friend.getByTestId("start").click();
    await friend.getByTestId("dismiss").press("Enter");
    await expect(friend.getByTestId("roster").getByRole("button")).toHaveCount(3);
    expect(SECRETS.test((await friend.getByTestId("roster").textContent())!)).toBe(isNamed);
    await friend.close();
  }

  await id("exit").click();
  await expect.poll(() => stored(page)).not.toMatch(SECRETS);
  expect(sent.length).toBeGreaterThan(5);
  expect(sent.filter((request) => SECRETS.test(request))).toEqual([]);
});

test("pasted rows are picked from, kept over a reload, and forgotten", async ({ page }) => {
  const id = (name: string) => page.getByTestId(name);
  await open(page, "/renewals/");
  await id("own-portfolio").click();
  const rows = Array.from({ length: 40 }, (_, n) => `Foundry ${n}\t${1000 * (n + 1)}`).join("\n");
  await id("portfolio-text").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, rows);
  await id("portfolio-order").selectOption("My own choice");
  await page.getByRole("switch", { name: "Foundry 39" }).click();
  await id("portfolio-search").fill("ry 7");
  await page.getByRole("switch", { name: "Foundry 7" }).click();
  await id("keep-portfolio").click();
  await id("play-own-classic").click();
  await id("dismiss").press("Enter");

  await page.reload();
  await expect(id("roster")).toContainText("Foundry 7");
  await id("quit").click();
  await id("own-portfolio").press("Enter");
  await expect(id("kept-portfolio").getByRole("listitem")).toHaveCount(10);
  await expect(id("kept-portfolio")).not.toContainText("Foundry 39");
  await id("forget-portfolio").click();
  await expect.poll(() => stored(page)).not.toMatch(SECRETS);
});

test("what cannot be read is refused with its cause, and Excel's Unicode text is read", async ({ page }) => {
  await open(page, "/renewals/");
  await page.getByTestId("own-portfolio").click();
  for (const [content, message] of [
    ["PK\x03\x04", "Save As, “CSV UTF-8”"],
    [Buffer.alloc((10 << 20) + 1, "a"), "more than 10 MB"],
    [`Name,ARR\n${"A,1\n".repeat(50_001)}`, "more than 50,000 rows"],
    ["Name,City\nElm,Oslo\n", "No column of revenue"],
  ] as const) {
    await loadAccounts(page, content);
    await expect(page.getByTestId("portfolio-error")).toContainText(message);
  }
  await loadAccounts(page, Buffer.from("\ufeffName\tARR\r\nCrèche\t5\r\n", "utf16le"));
  await expect(page.getByTestId("portfolio-accounts")).toHaveText("Crèche5 a year");
});

test("on a slow phone, the last file's error is never shown beside the next one's", async ({ page }) => {
  await open(page, "/renewals/");
  await page.getByTestId("own-portfolio").click();
  const error = page.getByTestId("portfolio-error");
  await loadAccounts(page, "PK\x03\x04");
  await expect(error).toContainText("Save As");
  const counts = await page.evaluateHandle(() => {
    // Yew lets the browser paint after 16 ms of work by this clock, so now it does at every chance.
    let now = Date.now();
    Date.now = () => (now += 16);
    const counts: number[] = [];
    const count = () => counts.push(document.querySelectorAll("[data-testid=portfolio-error]").length);
    new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
    return counts;
  });
  await loadAccounts(page, "Name,City\nElm,Oslo\n");
  await expect(error).toHaveText([/No column of revenue/]);
  expect(Math.max(...(await counts.jsonValue()))).toBe(1);
});

test("its screens are sound in the longest language @slow", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, `/renewals/?lang=${LONGEST_LANGUAGE}`);
  await page.getByTestId("own-portfolio").click();
  await page.getByTestId("portfolio-text").waitFor();
  await expectSoundEverywhere(page, "renewals-own");
  await loadAccounts(page, MESSY);
  await page.getByTestId("day-first").click();
  await expectSoundEverywhere(page, "renewals-preview");
});
