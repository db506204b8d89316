// After 16 ms of rendering, Yew lets the browser in before it runs effects. Here it always does, and for long.

import { expect, test } from "../../support/fixtures";
import { openAs } from "../trail/trail";

function slowDown() {
  const [now, wait] = [Date.now, setTimeout];
  let skew = 0;
  Date.now = () => now() + (skew += 16);
  Object.assign(window, { setTimeout: (callback: () => void, ms: number) => wait(callback, ms || 150) });
}

test("a screen listens to keys as soon as it is there", async ({ page }) => {
  await openAs(page, { round: { board: "RR.......BB", run: "RB" } });
  await page.evaluate(slowDown);
  await page.keyboard.press("Escape");
  await page.waitForSelector("[data-testid=paused]", { state: "attached" });
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !document.querySelector("[data-testid=paused]"));
  await page.keyboard.press("r");
  await expect(page.getByTestId("speech")).toContainText("In hand: Rainbow.");
});
