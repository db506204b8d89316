// A development build is in one piece, so it starts and loads its texts in its own way.

import { expect, test } from "@playwright/test";
import { open } from "../support/fixtures";
import { playEveryGame } from "./support/play";

const ROOT = process.env.ARCADE_PLAY_URL!;

test("every game plays in the quick build", ({ page }) => playEveryGame(page, ROOT));

for (const path of ["", "trail/", "embed/renewals/"]) {
  test(`a screen that a release loads later has its texts at /${path}`, async ({ page }) => {
    await open(page, ROOT + path);
    await page.getByTestId("settings").click();
    await expect(page.getByTestId("settings-screen")).toContainText("Sound effects");
  });
}
