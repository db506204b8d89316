import { writeFileSync } from "node:fs";
import { WHITE, contrast, labelFor, parseColour } from "../../../site/brand/colour.js";
import { panelTokens, themeOn } from "../../../site/brand/theme.js";
import {
  configure,
  expect,
  expectSoundEverywhere,
  expectSoundLayout,
  open,
  watchWarnings,
} from "../../support/fixtures";
import { files } from "../../support/static-host";
import { ONE_SHOT, earnPoints } from "../coin-shooter/shooter";
import { frameOf, tag, test } from "../collect/host-page";
import { signIn } from "../collect/site";
import { keptFiles, visitOnce } from "../site/network";
import { press } from "../trail/trail";
import { CAUSES, CHARITY, siteWithLogo } from "./brands";

const NIGHT = { panel: "#16161d", text: "#f2e9d8", button: "#ffb000", backdrop: "#000" };
const SEASONS = [
  { look: "winter", from: "12-01", to: "01-06" },
  { look: "spring", from: "03-20", to: "04-30" },
];

test("text can be read on any panel, whatever colour was asked for", () => {
  const digits = [..."0369cf"];
  const colours = digits.flatMap((red) =>
    digits.flatMap((green) => digits.map((blue) => `#${red}${green}${blue}`)),
  );
  let least = 21;
  for (const panel of [...colours, "#767676", "#777", "#747474"]) {
    const button = parseColour(panel)!;
    least = Math.min(least, contrast(button, labelFor(button)));
    for (const text of [panel, "#000", "#fff", "#f00", "#888", undefined]) {
      const { ink, good, bad, paper, tint, card, night, "soft-ink": soft } = panelTokens({ panel, text });
      const pairs = [ink, soft, good, bad].flatMap((one) =>
        [paper, tint, card].map((ground) => contrast(one, ground)),
      );
      least = Math.min(least, ...pairs, contrast(night, WHITE));
    }
  }
  expect(least).toBeGreaterThanOrEqual(4.5);
});

test("a season holds from its first day to its last, over a new year too", () => {
  const days = ["11-30", "12-01", "01-06", "01-07", "03-20", "05-01"];
  const looks = days.map((day) => themeOn({ seasons: SEASONS }, new Date(`2027-${day}T12:00`)).look);
  expect(looks).toEqual(["fair", "winter", "winter", "fair", "spring", "fair"]);
});

test("a look is fetched only in its season", async ({ page }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(page, "/trail/");
  expect(asked.filter((url) => /brand|looks/.test(url))).toEqual([]);
  await configure(page, { theme: { seasons: SEASONS } });
  await page.clock.setFixedTime(new Date("2027-12-20T12:00"));
  await open(page, "/trail/");
  await expect
    .poll(() => asked.filter((url) => url.includes("looks/")).join())
    .toMatch(/^(?!.*spring).*winter/);
  await expectSoundLayout(page);
});

for (const [name, theme] of Object.entries({
  night: NIGHT,
  clashing: { panel: "#777", text: "#888", button: "#ff0", backdrop: "#f0f" },
  winter: "winter",
  spring: "spring",
  plain: "plain",
})) {
  test(`every game can be read in the ${name} theme @slow`, async ({ page }) => {
    test.slow();
    const check = (screen: string) =>
      process.env.SCREENSHOTS ? expectSoundEverywhere(page, `${name}-${screen}`) : expectSoundLayout(page);
    await configure(page, { name: "Night Market", theme, coin_shooter: { tuning: ONE_SHOT } });
    await open(page, "/");
    await check("menu");
    await open(page, "/coin-shooter/");
    await earnPoints(page);
    await check("result");
    await open(page, "/trail/");
    await check("map");
    await press(page, "rewards");
    await page.getByTestId("claim-daily").waitFor();
    await check("rewards");
    await open(page, "/renewals/");
    await check("renewals");
    await press(page, "settings");
    await page.getByTestId("close-settings").waitFor();
    await check("settings");
  });
}

test("the loader's theme is laid over the settings'", async ({ page, embed }) => {
  await embed((server) => tag(server, `data-theme='{"button":"#036"}'`), { theme: NIGHT });
  const game = await frameOf(page);
  await expect(game.getByTestId("start")).toHaveCSS("background-color", "rgb(0, 51, 102)");
  await press(game, "start");
  await expect(game.getByRole("dialog").getByRole("listitem").first()).toHaveCSS(
    "color",
    "rgb(242, 233, 216)",
  );
});

test("a wrong value and a missing picture are named, and the game still plays", async ({ page, serve }) => {
  const warnings = watchWarnings(page);
  const causes = [{ ...CAUSES[0], picture: "soup.png" }];
  const theme = { button: "green", backdrop: "sky.jpg" };
  const server = await serve({ config: { ...CHARITY, theme, coin_shooter: { tuning: ONE_SHOT, causes } } });
  await signIn(page, server, "p");
  await open(page, server.url);
  await earnPoints(page);
  await press(page, "collect");
  for (const fault of [
    "theme.button: must be #rgb",
    "no picture at logo.svg",
    "no picture at sky.jpg",
    "no picture at soup.png",
  ])
    await expect.poll(() => warnings.join("\n")).toContain(fault);
  await press(page, "cause");
  await expect(page.getByTestId("thanks")).toContainText("4 meals");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("one command brands a static site, whose offline copy has only its games @slow", async ({
    page,
    host,
    arcade,
  }) => {
    const site = siteWithLogo();
    const { name, logo, theme } = CHARITY;
    writeFileSync(
      `${site}/config.json`,
      JSON.stringify({ games: ["renewals", "coin-shooter"], name, logo, theme }),
    );
    const { url } = await host(files("/games/", site));
    arcade.run("brand", site, "--url", `${url}/games/`);
    expect(await (await fetch(`${url}/games/`)).text()).toContain(`<title>${name}</title>`);
    await visitOnce(page, `${url}/games/`, "");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(page.getByText("Bubble Trail")).toHaveCount(0);
    const kept = (await keptFiles(page)).join("\n");
    expect([/renewals/.test(kept), kept.match(/.*(?<!menu\/)trail.*/g)]).toEqual([true, null]);
  });
});
