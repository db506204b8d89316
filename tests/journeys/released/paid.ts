// What the server must hold once the requests in the pending saves have reached it.

import type { Page } from "@playwright/test";
import { expect } from "../../support/fixtures";
import type { Server } from "../../support/server";
import { PLAYERS, saveOf, stored } from "./release";

export const SHOOTERS = ["coin-shooter", "trail"] as const;
export type Shooter = (typeof SHOOTERS)[number];

const PAID = {
  "coin-shooter": { balance: 217, level: 2 },
  trail: { diamonds: 5, stars: 9, wallet: [{ code: "007-C" }, { code: "007-B" }] },
};

export function outboxIn(text: string): { key: string }[] {
  const save = JSON.parse(text);
  return save.outbox ?? save.purse.outbox;
}

export async function expectPaidOnce(page: Page, server: Server, game: Shooter) {
  await expect.poll(() => server.stats(PLAYERS.pending, game)).toMatchObject(PAID[game]);
  await expect.poll(async () => outboxIn(await stored(page, saveOf(game, "pending").key))).toEqual([]);
  // Nothing more can be on its way now.
  expect(await server.stats(PLAYERS.pending, game)).toMatchObject(PAID[game]);
}
