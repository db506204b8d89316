import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  LONGEST_LANGUAGE,
  expect,
  expectSoundEverywhere,
  expectSoundLayout,
  finger,
  open,
  test,
} from "../../support/fixtures";
import { SITE } from "../../support/static-host";
import { signIn } from "../collect/site";
import { numberIn, share } from "../features/rounds";
import { expectNamed, openAs, press } from "../trail/trail";
import { begin, makeMoves, questFile, solutionOf } from "./quests";

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300"><path d="M0 0h300v300H0z" fill="#fff"/>
  <circle cx="150" cy="190" r="80" fill="#e02020"/><circle cx="150" cy="190" r="35" fill="#fd0"/>
  <path d="M150 105q-5-60 70-65-5 60-70 65" fill="#2a2"/><path d="M60 250h180v30H60z"/></svg>`;

const rowsOf = async (page: Page) =>
  (await page.getByTestId("level-text").inputValue())
    .split("\n")
    .filter((line) => /^ ?\S( |$)/.test(line))
    .map((line) => line.replaceAll(" ", ""));

async function cellAt(page: Page, row: number, column: number) {
  const { x, y, width } = (await page.getByTestId("editor-board").boundingBox())!;
  return [x + ((column + 0.5 + (row % 2) / 2) * width) / 11, y + ((row * 0.866 + 0.5) * width) / 11] as const;
}

test("a picture becomes a level that is proved, shared, won by a friend, and paid for once as an event", async ({
  page,
  otherBrowser,
  serve,
}) => {
  await open(page, "/trail/editor/");
  const sent: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await page
    .getByTestId("picture-file")
    .setInputFiles({ name: "logo.svg", mimeType: "image/svg+xml", buffer: Buffer.from(LOGO) });
  await expect.poll(async () => new Set((await rowsOf(page)).join(""))).toEqual(new Set(".GRYP"));
  await expect(page.getByTestId("share")).toHaveCount(0);
  await press(page, "prove", "take-suggestion");
  await expect(page.getByTestId("proof")).toHaveAttribute("data-winnable");
  const link = await share(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "save-file")]);
  const file = readFileSync(await download.path(), "utf8");
  const { moves, score } = solutionOf(file);
  expect(sent).toEqual([]);

  const friend = await otherBrowser({ viewport: { width: 320, height: 568 } });
  await open(friend, link);
  await expect.poll(() => numberIn(friend, "to-beat")).toBe(score);
  await press(friend, "start");
  await begin(friend);
  await makeMoves(friend, moves);
  await expect.poll(() => numberIn(friend, "own-score")).toBe(score);
  await friend.close();

  const site = test.info().outputPath("site");
  cpSync(SITE, site, { recursive: true });
  mkdirSync(`${site}/events`);
  writeFileSync(`${site}/events/logo.txt`, file);
  const events = [{ id: "birthday", file: "logo.txt", title: "Our birthday", diamonds: 30 }];
  const server = await serve({ site, config: { token_url: "/token", trail: { events } } });
  await signIn(page, server, "ama");
  await open(page, `${server.url}/trail/`);
  for (const [index, label] of ["30 diamonds", "3 stars"].entries()) {
    await expect(page.getByTestId("event")).toHaveText(`Our birthday ${label}`);
    await press(page, "event");
    await begin(page);
    // Throws to spare make the second round another one.
    if (index > 0) await press(page, "extra-throws", "use-extra-throws");
    await page.waitForTimeout(450);
    await makeMoves(page, moves);
    await press(page, "menu");
    await expect.poll(async () => (await server.stats("ama", "trail")).progress.tally[0]).toBe(index + 1);
    await expectNamed(page, "diamonds", "30 diamonds");
  }
  expect((await server.stats("ama", "trail")).diamonds).toBe(30);
});

test.describe("by thumb", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test("a level is painted, mirrored, undone, kept as a draft and tested @slow", async ({ page }) => {
    await openAs(page, { won: 5 });
    await press(page, "editor", "mirror");
    const thumb = await finger(page);
    await thumb.down(...(await cellAt(page, 0, 0)));
    for (const column of [1, 3]) await thumb.move(...(await cellAt(page, 0, column)));
    await thumb.up();
    await expect.poll(() => rowsOf(page)).toEqual(["RRRR...RRRR"]);
    await page.getByTestId("brush-@").tap();
    await page.touchscreen.tap(...(await cellAt(page, 3, 0)));
    await expect(page.getByTestId("marked")).toHaveCount(2);
    await expect(page.getByTestId("fault")).toContainText("would fall");
    await expect(page.getByTestId("test")).toBeDisabled();
    await expectSoundLayout(page);
    await page.getByTestId("undo").tap();
    await page.touchscreen.tap(...(await cellAt(page, 1, 0)));
    await expect(page.getByTestId("redo")).toBeDisabled();

    await page.reload();
    await expect.poll(() => rowsOf(page)).toEqual(["RRRR...RRRR", "@........@"]);
    await page.getByTestId("test").tap();
    await page.locator("[data-ready][data-playing]").waitFor();
    await page.waitForTimeout(450);
    await makeMoves(page, ["row 2, column 3", "row 2, column 8"]);
    await press(page, "next-level");
    await expect(page.getByTestId("share")).toBeVisible();
    await page.reload();
    expect(await share(page)).toContain("/trail/#arcade-trail-q1-");
  });
});

test("keys paint, text names its bad line, and a won level starts a new draft", async ({ page }) => {
  await openAs(page, { won: 2 });
  await open(page, "/trail/editor/");
  for (const key of ["Space", "ArrowRight", "Space", "ArrowDown", "Enter", "Control+z"])
    await page.getByTestId("editor-board").press(key);
  await expect(page.getByTestId("speech")).toHaveText(/Row 2, column 2: empty/);
  expect(await rowsOf(page)).toEqual(["RR........."]);

  await page.getByTestId("level-text").fill("throws 2\nrun RGB\nR R . G G . B B\n R x");
  await expect(page.getByTestId("text-fault")).toHaveText("Line 4: This row has an unknown symbol.");
  await expect(page.getByTestId("prove")).toBeDisabled();
  await page.getByTestId("level-text").fill("throws 2\nrun RGB\nR R . G G . B B");
  await press(page, "prove");
  await expect(page.getByTestId("proof")).toContainText("No bot won");
  await expect(page.getByTestId("proof")).not.toHaveAttribute("data-winnable");
  await expect(page.getByTestId("share")).toHaveCount(0);

  const junk = { name: "logo.png", mimeType: "image/png", buffer: Buffer.from("no picture") };
  await page.getByTestId("picture-file").setInputFiles(junk);
  await expect(page.getByTestId("start-failure")).toContainText("cannot read that file");
  await expect(page.getByTestId("won-levels").getByRole("option")).toHaveText(["Level 2", "Level 1"]);
  await press(page, "copy-level");
  await expect(page.getByTestId("draft")).toHaveCount(2);
  await page.getByTestId("draft").last().click();
  await expect.poll(() => rowsOf(page)).toEqual(["RR.GG.BB..."]);
});

test("a draft that two tabs change becomes two", async ({ page, context }) => {
  await open(page, "/trail/editor/");
  await page.getByTestId("level-text").fill("run R\nR R");
  const other = await context.newPage();
  await open(other, page.url());
  await other.getByTestId("level-text").fill("run R\nR R R R");
  await other.getByTestId("new-draft").click();
  await other.getByTestId("level-text").fill("run G\nG");
  await expect(page.getByTestId("draft")).toHaveCount(2);
  await page.getByTestId("level-text").fill("run B\nB B");
  await expect(other.getByTestId("draft")).toHaveCount(3);
  await other.getByTestId("draft").last().click();
  await expect.poll(() => rowsOf(other)).toEqual(["RRRR......."]);
});

test("the editor is sound on every screen", { tag: "@slow" }, async ({ page }) => {
  await openAs(page, { won: 2 });
  await open(page, `/trail/editor/?lang=${LONGEST_LANGUAGE}`);
  await page.getByTestId("level-text").fill(questFile(15));
  await press(page, "prove");
  await page.getByTestId("proof").waitFor({ timeout: 60_000 });
  await share(page);
  await expectSoundEverywhere(page, "editor-proof");
  await page.getByRole("main").evaluate((main) => main.scrollTo(0, 0));
  await expectSoundEverywhere(page, "editor");
});
