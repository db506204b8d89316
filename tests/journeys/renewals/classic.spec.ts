import { configure, expect, finger, test } from "../../support/fixtures";
import { openGame, saveAt } from "./game";

test("left alone, everyone sinks, and the closing screen says who and why", async ({ page }) => {
  const { id, start, countIn, day, passDays, playOut } = await openGame(page);
  await start("classic");
  await expect(id("roster").getByRole("button")).toHaveCount(10);
  await countIn();
  expect(await day()).toBe(0);
  await passDays(1);
  await expect(id("points")).toHaveText("504");

  await playOut();
  await expect(id("game-over")).toContainText("Everyone has gone");
  await expect(id("game-over")).not.toContainText("New best!");
  await expect(id("revenue")).toContainText("from 504 to 0");
  await expect(id("leavers").getByRole("listitem")).toHaveCount(10);
  await expect(id("leavers").getByRole("listitem").first()).toHaveText("Plinkett10");
  await expect(id("leavers").getByRole("heading")).toContainText("Lost touch");
  await expect(page.getByRole("img", { name: "Stars: 0 of 3" })).toBeVisible();
  const score = await id("points").textContent();
  await page.keyboard.press("Escape");
  await expect(id("start")).toContainText(`Best ${score}`);
});

test("a click checks in, and Alt+click or a right click boosts every two seconds", async ({ page }) => {
  await configure(page, { renewals: { tuning: { drift_up: 0, drift_down: 0 } } });
  const { id, start, countIn, customer, place, passDays } = await openGame(page);
  await start("classic");
  await countIn();
  await page.mouse.click(...(await place("Plinkett")));
  await expect(customer("Plinkett")).toContainText("7.1 of 10. 0 days since");

  await page.keyboard.down("Alt");
  await page.mouse.click(...(await place("Lumpkiln")));
  await expect(customer("Lumpkiln")).toContainText("Happy, 9.3 of 10. 0 days since");
  await expect(id("boost")).toContainText("Ready in 2 s");
  await page.mouse.click(...(await place("Wexlow")));
  await expect(customer("Wexlow")).toContainText("9.9 of 10. 0 days since");
  await page.keyboard.up("Alt");

  await passDays(12);
  await page.mouse.click(...(await place("Plinkett")), { button: "right" });
  await expect(customer("Plinkett")).toContainText("10 of 10. 0 days since");
});

test.describe("with one thumb", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("a hold boosts, and so does the button and then a tap", async ({ page }) => {
    await configure(page, { renewals: { tuning: { drift_up: 0, drift_down: 0, boost_wait_days: 1 } } });
    const { id, start, customer, place, passDays, wait } = await openGame(page);
    await start("classic");
    const thumb = await finger(page);
    await thumb.down(...(await place("Lumpkiln")));
    await expect(customer("Lumpkiln")).toContainText("6.3 of 10. 0 days since");
    await wait(400);
    await thumb.up();
    await expect(customer("Lumpkiln")).toContainText("9.3 of 10");

    await passDays(1);
    await id("boost").tap();
    await expect(id("boost")).toContainText("Now choose a bubble");
    await page.touchscreen.tap(...(await place("Plinkett")));
    await expect(customer("Plinkett")).toContainText("10 of 10. 0 days since");
  });

  test("a hand shows a new player the first tap, and the clock waits for it", async ({ page }) => {
    const { id, start, customer, wait, day } = await openGame(page);
    await start("classic");
    await wait(3000);
    expect(await day()).toBe(0);
    const hand = (await page.locator(".coach .hand").boundingBox())!;
    await page.touchscreen.tap(hand.x + hand.width / 3, hand.y);
    await expect(customer("Plinkett")).toContainText(". 0 days since");
    await expect(id("count-in")).toHaveText("3");
  });

  test("a second thumb checks in while the first is down", async ({ page }) => {
    const { start, customer, place } = await openGame(page);
    await start("classic");
    const screen = await page.context().newCDPSession(page);
    const touchPoints = [];
    for (const firm of ["Lumpkiln", "Plinkett"]) {
      const [x, y] = await place(firm);
      await expect(customer(firm)).not.toContainText(". 0 days since");
      touchPoints.push({ x, y, id: touchPoints.length });
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await expect(customer(firm)).toContainText(". 0 days since");
    }
  });
});

test("keys alone play to the last day, and a screen reader is told who is chosen", async ({ page }) => {
  const { id, countIn, day, passDays, playOut } = await openGame(page, { save: saveAt("classic", 708) });
  await expect(id("paused")).toBeFocused();
  await page.keyboard.press("Enter");
  await countIn();

  await page.keyboard.press("ArrowRight");
  await expect(id("remark")).toHaveText(/of 10\. \d+ days? since contact\. Renews in \d+ days?\. Pays/);
  const first = (await id("remark").textContent())!;
  await page.keyboard.press("ArrowRight");
  await expect(id("remark")).not.toHaveText(first);
  await page.keyboard.press("ArrowLeft");
  await expect(id("remark")).toHaveText(first);

  while ((await day()) < 718) {
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Space");
    await expect(id("remark")).toContainText("Checked in with");
    await passDays(2);
  }
  await playOut();
  await expect(id("game-over")).toContainText("Two years done!");
  await expect(id("leavers")).toContainText("Unhappy at renewal");
  await page.keyboard.press("Enter");
  await expect(id("day")).toHaveText("0");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("b");
  await expect(id("news")).toHaveText("Fenwhistle: health +3");
});
