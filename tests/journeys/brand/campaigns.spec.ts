import { expect, expectSoundEverywhere, open } from "../../support/fixtures";
import { frameOf, heard, test } from "../collect/host-page";
import { signIn } from "../collect/site";
import { OFFER, elsewhere, importCodes, stockedShop, wins } from "../trail/stocked";
import { SOLUTIONS, play, press } from "../trail/trail";

test.use({ hasTouch: true });

test("the map and a result show the nearest offer, which is one tap from the shop @slow", async ({
  page,
  serve,
}) => {
  const server = await stockedShop(serve, ["A"]);
  await signIn(page, server, "p");
  await open(page, `${server.url}/trail/`);
  await expect(page.getByTestId("nearest-offer")).toHaveText(`10 more diamonds for ${OFFER.title}`);
  await expectSoundEverywhere(page, "nearest-on-map");
  await press(page, "start", "dismiss");
  await play(page, ...SOLUTIONS[0].moves);
  const onResult = page.getByTestId("game-over").getByTestId("nearest-offer");
  await expect(onResult).toContainText("5 more diamonds");
  await expectSoundEverywhere(page, "nearest-on-result");
  await onResult.click();
  await expect(page.getByTestId("redeem")).toBeVisible();
});

test("the host hears of a purchase", async ({ page, embed }) => {
  const server = await embed(
    ({ url, token }) =>
      `<script src="${url}/embed.js" data-game="trail" data-token="${token("p")}"></script>`,
    { trail: { offers: [{ ...OFFER, shared_code: true }] } },
  );
  importCodes(server, ["SPRING"]);
  await elsewhere(server, "p", ...wins);
  await page.reload();
  const game = await frameOf(page);
  await press(game, "nearest-offer", "redeem", "confirm");
  await expect(game.getByText("SPRING")).toBeVisible();
  await expect
    .poll(async () => (await heard(page)).at(-1))
    .toMatchObject({ name: "redeemed", offer: OFFER.id, code: "SPRING" });
});
