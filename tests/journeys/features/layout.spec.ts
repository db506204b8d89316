import {
  LONGEST_LANGUAGE,
  expect,
  expectSoundEverywhere,
  open,
  pressAgain,
  tabTo,
} from "../../support/fixtures";
import { GAMES } from "../../support/games";
import { releasedLink, setTime, test } from "./fixtures";
import { enter, playOut, share } from "./rounds";

for (const game of GAMES) {
  test(`${game}: a challenge's screens fit everywhere, and pass axe @slow`, async ({ page }) => {
    await open(page, releasedLink(game).path.replace("#", `?lang=${LONGEST_LANGUAGE}#`));
    await expectSoundEverywhere(page, `${game}-challenge`);
    await page.getByTestId("watch").click();
    await expect(page.getByTestId("replay-position")).not.toHaveValue("0");
    await page.keyboard.press("p");
    await expectSoundEverywhere(page, `${game}-replay`);
    await page.keyboard.press("Escape");
    await page.getByTestId("start").click();
    await enter(page);
    await expectSoundEverywhere(page, `${game}-rival`);
    await playOut(page, game);
    await expectSoundEverywhere(page, `${game}-versus`);
  });
}

test("a daily round's screens fit everywhere, pass axe and work by keys @slow", async ({ page }) => {
  const id = (name: string) => page.getByTestId(name);
  const pressOn = async (name: string) => {
    await tabTo(page, name);
    await pressAgain(page, "Enter");
  };
  await setTime(page, "2027-01-06T12:00:00Z");
  await open(page, `/trail/?lang=${LONGEST_LANGUAGE}`);
  await pressOn("daily");
  await enter(page);
  await expect(id("board")).toBeFocused();
  await expectSoundEverywhere(page, "daily-round");
  await playOut(page, "trail");
  await expect(id("game-over")).toBeFocused();
  await expectSoundEverywhere(page, "daily-result");
  await share(page);
  await expectSoundEverywhere(page, "daily-shared");
  await pressOn("daily-more");
  await expect(id("daily-screen")).toBeFocused();
  await expectSoundEverywhere(page, "daily-screen");
  await pressOn("achievements");
  await expectSoundEverywhere(page, "achievements");
  for (const dialog of ["achievement-list", "daily-screen"]) {
    await expect(id(dialog)).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(id(dialog)).toBeHidden();
  }
  await expect(id("start")).toBeFocused();
  await expectSoundEverywhere(page, "daily-done");
  await open(page, `/trail/?lang=${LONGEST_LANGUAGE}#arcade`);
  await expectSoundEverywhere(page, "bad-link");
});
