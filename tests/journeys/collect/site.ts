import type { Page } from "@playwright/test";
import { ONE_SHOT } from "../coin-shooter/shooter";
import type { Server } from "../../support/server";

export const COLLECT = "**/games/coin-shooter/collect";

/** Settings for a site whose `token_url` is answered by `signIn`. */
export const settings = (coinShooter = {}) => ({
  token_url: "/token",
  allocate_url: "/causes",
  coin_shooter: { tuning: ONE_SHOT, ...coinShooter },
});

/** From now on the site's session, in every tab, is `player`'s. */
export async function signIn(page: Page, server: Server, player: string | null) {
  const token = player && server.token(player);
  await page.context().route("**/token", (route) => route.fulfill({ json: { token } }));
}

export const balanceOf = async (server: Server, player: string) => (await server.stats(player)).balance;
