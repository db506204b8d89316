// What a phone's browser does to a page, unasked.

import type { Page } from "@playwright/test";
import { ONE_SHOT, Shooter } from "../coin-shooter/shooter";
import { openGame, saveAt } from "../renewals/game";
import { openAs } from "../trail/trail";
import { expect, open, test } from "../../support/fixtures";

/** Stands in for a browser's translator: it swaps each text for elements of its own, in «», for as long as the page lasts. */
function translate(page: Page, { obeysNo = true } = {}) {
  return page.evaluate((obeysNo) => {
    function swapAll() {
      const walker = document.createTreeWalker(document.getElementById("app")!, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        const parent = text.parentElement!;
        if (!text.data.trim() || parent.closest(obeysNo ? "font,[translate=no]" : "font")) continue;
        const font = document.createElement("font");
        font.append(`«${text.data}»`);
        parent.insertBefore(font, text);
        parent.removeChild(text);
      }
    }
    swapAll();
    const everything = { childList: true, subtree: true, characterData: true };
    new MutationObserver(() => setTimeout(swapAll)).observe(document.body, everything);
  }, obeysNo);
}

for (const obeysNo of [true, false]) {
  test(`a translated page goes on counting, where figures are ${obeysNo ? "left alone" : "swapped too"}`, async ({
    page,
  }) => {
    const figure = (text: string) => (obeysNo ? text : `«${text}»`);
    await Shooter.start(page, { tuning: ONE_SHOT });
    await translate(page, { obeysNo });
    await expect(page.getByTestId("points")).toHaveText(figure("0"));
    await page.getByTestId("board").press("Space");
    await expect(page.getByTestId("points")).toHaveText(figure("240"));
    await expect(page.getByTestId("shots")).toHaveText(/^«?31»?$/);
    await expect(page.getByTestId("game-over").getByTestId("collect")).toContainText(
      /«\s*240 points = 24 coins»/,
    );
  });
}

test("a translated screen has the very words of one that is not, through changes of text and layout @slow", async ({
  page,
}) => {
  const words = async () => (await page.locator("#app").textContent())!.replace(/[«»]/g, "");
  const visit = async (isTranslated: boolean) => {
    await open(page, "/trail/");
    await page.evaluate(() => localStorage.clear());
    await open(page, "/trail/");
    if (isTranslated) await translate(page, { obeysNo: false });
    const seen = [];
    for (const testId of ["rewards", "claim-daily", "close", "missions", "close", "start", "dismiss"]) {
      await page.getByTestId(testId).click();
      await expect(page.getByTestId("downloading")).toHaveCount(0);
      await page.locator(".shield").waitFor({ state: "hidden" });
      seen.push(await words());
    }
    return seen;
  };
  await page.clock.setFixedTime(new Date("2027-01-15T12:00:00"));
  expect(await visit(true)).toEqual(await visit(false));
});

test("forced dark mode changes no pixel", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openGame(page, { save: saveAt("advanced", 20) });
  await page.getByTestId("resume").waitFor();
  const light = await page.screenshot({ animations: "disabled" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await page.screenshot({ animations: "disabled" })).equals(light)).toBe(true);
  await page.locator("meta[name=color-scheme]").evaluate((meta) => meta.remove());
  expect((await page.screenshot({ animations: "disabled" })).equals(light)).toBe(false);
});

test("letter keys go by their place on a layout with no Latin letters, and else by their letter", async ({
  page,
}) => {
  await openAs(page, { round: { board: "RRBBGG", run: "RBG" } });
  const session = await page.context().newCDPSession(page);
  for (const [key, code, isPaused] of [
    ["з", "KeyP", true],
    ["ح", "KeyP", false],
    ["l", "KeyP", false],
    ["p", "KeyR", true],
  ] as const) {
    for (const type of ["keyDown", "keyUp"] as const)
      await session.send("Input.dispatchKeyEvent", { type, key, code });
    await expect(page.getByTestId("paused")).toHaveCount(Number(isPaused));
  }
});
