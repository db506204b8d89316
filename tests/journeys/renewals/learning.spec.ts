import { expect, resume, test } from "../../support/fixtures";
import { openGame, saveAt } from "./game";

test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

test("a newcomer practises Classic, cannot lose it, and goes on to the real round", async ({ page }) => {
  const { id, customer, wait } = await openGame(page);
  await id("start").click();
  await id("practise").press("Enter");
  await expect(id("guide")).toContainText("tap Quillbry");
  await wait(19_000);
  await expect(id("news")).toHaveText("Quillbry is gone: Lost touch");
  for (const firm of ["Quillbry", "Oxmarrow", "Fenwhistle"]) await customer(firm).dispatchEvent("click");
  await expect(id("guide")).toContainText("Oxmarrow is the least happy");
  await customer("Oxmarrow").dispatchEvent("contextmenu");
  await expect(id("guide")).toContainText("Well done");
  await id("end-guide").tap();
  await expect(id("roster").getByRole("button")).toHaveCount(10);
  await expect(id("guide")).toBeHidden();
});

test("Advanced opens with its goal, and a guide leads to each first deed", async ({ page }) => {
  const { id, wait } = await openGame(page);
  await id("start-advanced").click();
  await expect(id("tutorial")).toContainText(/The goal.*Hours are your time.*Engineering fixes/);
  await id("dismiss").press("Enter");
  let lessons = 0;
  for (await id("guide").waitFor(); await id("guide").count(); lessons++) {
    await wait(500);
    await id("board").press("Enter");
    const asksForEmail = (await id("lesson-hint").textContent())!.includes("email");
    await (asksForEmail ? id("email") : page.locator(".fits button")).dispatchEvent("click");
    await expect(id("actions")).toBeHidden();
  }
  expect(lessons).toBeGreaterThanOrEqual(2);
  await expect(id("day")).toHaveText("0");
  await expect(id("engineering")).not.toHaveText("5/5");
});

test("the log has all the news of a saved round, and a long sheet keeps its customer's name", async ({
  page,
}) => {
  const { id, customer } = await openGame(page, { save: saveAt("advanced", 400) });
  await resume(page);
  await id("open-log").tap();
  await expect(id("news-log")).toContainText(/Day \d+Shipped: [\w -]+\. It helped \w+/);
  await expect(id("news-log").getByRole("listitem").last()).toContainText("Day 0");
  await page.keyboard.press("Escape");

  await page.setViewportSize({ width: 320, height: 400 });
  await customer("Wexlow").dispatchEvent("click");
  await id("let-go").scrollIntoViewIfNeeded();
  await expect(id("actions").getByRole("heading")).toBeInViewport({ ratio: 0.8 });
});
