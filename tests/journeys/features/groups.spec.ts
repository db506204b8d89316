import type { Page } from "@playwright/test";
import { LONGEST_LANGUAGE, expect, expectSoundEverywhere, open } from "../../support/fixtures";
import { press } from "../trail/trail";
import { signInAs, test } from "./fixtures";
import { enter, numberIn, playOut, share, watchToEnd } from "./rounds";

const config = { token_url: "/token", sign_in_url: "/sign-in", daily: { trail: { coins: 5 } } };

async function makeGroup(page: Page, url: string, name: string) {
  await open(page, url);
  await press(page, "daily-more", "groups");
  await page.getByTestId("group-name").fill(name);
  await page.getByTestId("group-name").press("Enter");
  return share(page);
}

/** From a group's page, and back to it. Gives the score. */
async function playToday(page: Page) {
  await page.getByTestId("group-page").getByTestId("close").click();
  await page.getByTestId("daily-screen").getByTestId("start").click();
  await enter(page);
  const counted = page.waitForResponse("**/games/daily/rounds");
  await playOut(page, "trail");
  await counted;
  const score = await numberIn(page, "points");
  await press(page, "daily-more", "groups");
  return score;
}

test("a group is made, joined, played in and left @slow", async ({ page, serve, otherBrowser }) => {
  const { url } = await serve({ config });
  await signInAs(page, "ada-id", "<b>Ada</b>");
  const link = await makeGroup(page, `${url}/trail/`, "<i>Class 4</i>");
  const score = await playToday(page);
  await expect(page.getByTestId("table-row")).toHaveText([`1<b>Ada</b>${score.toLocaleString("en")}`]);

  const friend = await otherBrowser();
  await friend.route("**/token", (route) => route.fulfill({ json: { token: null } }));
  await open(friend, link);
  await expect(friend.getByTestId("sign-in")).toBeVisible();
  await friend.unrouteAll();
  await signInAs(friend, "ben-id");
  await friend.reload();
  await expect(friend.getByTestId("invitation")).toContainText("<i>Class 4</i>");
  const name = (await friend.getByTestId("own-name").textContent())!;
  expect(name).toMatch(/^[A-Z][a-z]+ \d{3}$/);
  await friend.getByTestId("join-group").dblclick();
  await expect(friend.getByTestId("group-page")).toContainText("Play today's round to watch the others.");
  await expect(friend.getByTestId("watch").or(friend.getByTestId("share"))).toHaveCount(0);
  await playToday(friend);
  await expect(friend.getByTestId("group-coins")).toHaveText("10 coins collected together");
  await friend.getByRole("button", { name: "Watch: <b>Ada</b>" }).click();
  await watchToEnd(friend, score);
  await friend.getByTestId("table-week").click();
  await expect(friend.getByTestId("table-row")).toHaveCount(2);
  await friend.getByTestId("table-game").selectOption("renewals");
  await expect(friend.getByTestId("group-page")).toContainText("Nobody has played yet");

  await press(page, "show-members");
  await expect(page.getByTestId("member")).toHaveText(["<b>Ada</b>", name]);
  await press(page, "remove-member", "confirm");
  await expect(page.getByTestId("member")).toHaveCount(1);
  await press(page, "new-link", "confirm");
  await expect(page.getByTestId("group-question")).toBeHidden();
  await friend.getByTestId("table-day").click();
  await expect(friend.getByTestId("group-failure")).toHaveText("You are no longer in this group.");
  await friend.goto("about:blank");
  await open(friend, link);
  await expect(friend.getByTestId("group-failure")).toContainText("no longer works");
  await press(page, "leave-group", "confirm");
  await expect(page.getByTestId("group-name")).toBeVisible();
});

test("groups say so when the server is away, and are not offered without one", async ({
  page,
  serve,
  root,
}) => {
  await open(page, `${root}trail/?daily=2027-01-04`);
  await expect(page.getByTestId("achievements")).toBeVisible();
  await expect(page.getByTestId("groups")).toBeHidden();

  const { url } = await serve({ config });
  await signInAs(page, "ada");
  await page.route("**/games/groups", (route) => route.abort());
  await open(page, `${url}/trail/`);
  await press(page, "daily-more", "groups");
  await expect(page.getByTestId("group-failure")).toContainText("could not be reached");
  await page.unrouteAll();
  await page.getByTestId("retry").click();
  await expect(page.getByTestId("group-name")).toBeVisible();
});

test("the groups' screens fit everywhere, and pass axe @slow", async ({ page, serve, otherBrowser }) => {
  const { url } = await serve({ config });
  await signInAs(page, "ada", "W".repeat(40));
  const link = await makeGroup(
    page,
    `${url}/trail/?lang=${LONGEST_LANGUAGE}`,
    "Mwalimu's class of 2027, east wing",
  );
  const friend = await otherBrowser();
  await signInAs(friend, "ben");
  await open(friend, link.replace("#", `?lang=${LONGEST_LANGUAGE}#`));
  await friend.getByTestId("join-group").waitFor();
  await expectSoundEverywhere(friend, "invitation");
  await friend.getByTestId("join-group").click();
  await playToday(friend);
  await playToday(page);
  await page.getByTestId("table-row").nth(1).waitFor();
  await expectSoundEverywhere(page, "group");
  await press(page, "show-members");
  await page.getByTestId("remove-member").waitFor();
  await expectSoundEverywhere(page, "members");
  await press(page, "remove-member");
  await expectSoundEverywhere(page, "group-question");
  await page.getByTestId("cancel").click();
  await page.getByTestId("members").getByTestId("close").click();
  await press(page, "all-groups");
  await expectSoundEverywhere(page, "groups");
});
