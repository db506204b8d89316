import { writeFileSync } from "node:fs";
import { expect, test } from "../../support/fixtures";
import type { Server, startServer } from "../../support/server";

export const OFFER = {
  id: "ten-off",
  kind: "discount",
  title: "10% off <b>fruit</b>",
  terms: "On baskets over $20.",
  price: 10,
  expires: "2099-03-31",
  store_url: "/store",
};
/** The recorded solutions of levels 1 to 3. */
const WINS = ["1:ffeaShm", "1:ixgySff", "1:Sfcgdeuhngy"];

export async function stockedShop(serve: typeof startServer, codes: string[]) {
  const server = await serve({
    config: { token_url: "/token", sign_in_url: "/sign-in", trail: { offers: [OFFER] } },
  });
  importCodes(server, codes);
  return server;
}

export function importCodes(server: Server, codes: string[]) {
  const file = test.info().outputPath("codes.txt");
  writeFileSync(file, codes.join("\n"));
  server.run("vouchers", "import", "--database", server.database, "--offer", OFFER.id, file);
}

/** Does deeds as the player would on another device. */
export async function elsewhere(server: Server, player: string, ...deeds: object[]) {
  const token = server.token(player);
  for (const deed of deeds) {
    const reply = await fetch(`${server.url}/games/trail/deeds`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}`, "Idempotency-Key": crypto.randomUUID() },
      body: JSON.stringify({ deed }),
    });
    expect(reply.status).toBe(200);
  }
}

export const wins = WINS.map((commands, index) => ({ round: { level: index + 1, revision: 1, commands } }));
export const order = { redeem: { offer: OFFER.id, price: OFFER.price } };
