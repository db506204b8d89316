// A site that answers the three routes itself, as docs/api.md describes.

import { text } from "node:stream/consumers";
import { ONE_SHOT, earnPoints } from "../coin-shooter/shooter";
import { expect, open, test } from "../../support/fixtures";
import { type Handler, files } from "../../support/static-host";

function charity(csrfCookie?: string, [staleStatus, staleBody]: [number, object] = [403, {}]) {
  const csrf = { suffix: "+" };
  const paid = new Map<string, { player: string; coins: number }>();
  const levels = new Map<string, number>();
  const balance = (player: string) =>
    [...paid.values()].reduce((sum, line) => sum + (line.player === player ? line.coins : 0), 0);
  const handler: Handler = async (request, response) => {
    const send = (status: number, body: object) =>
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    if (request.url === "/arcade/config.json") {
      return send(200, {
        api_url: "/api",
        csrf_header: "X-CSRF",
        csrf_cookie: csrfCookie,
        coin_shooter: { tuning: ONE_SHOT },
      });
    }
    const route = request.url?.match(/^\/api\/games\/coin-shooter\/(.*)/)?.[1];
    if (!route) return files("/arcade/")(request, response);
    const player = request.headers.cookie?.match(/session=(\w+)/)?.[1];
    if (!player || request.headers.authorization) return send(401, {});
    const csrfToken = player + csrf.suffix;
    if (route === "stats") {
      response.setHeader("Set-Cookie", `csrf=${encodeURIComponent(csrfToken)}; Path=/`);
      return send(200, {
        player,
        balance: balance(player),
        level: levels.get(player) ?? 1,
        csrf_token: csrfCookie ? undefined : csrfToken,
      });
    }
    if (request.headers["x-csrf"] !== csrfToken) return send(staleStatus, staleBody);
    const body = JSON.parse(await text(request));
    if (route === "level-up") return (levels.set(player, body.level), send(200, body));
    if (body.player !== player) return send(403, { code: "wrong_player" });
    paid.set(String(request.headers["idempotency-key"]), { player, coins: body.coins });
    return send(200, { coins: body.coins, balance: balance(player) });
  };
  return { handler, balance, levels, csrf };
}

for (const csrfCookie of ["csrf", undefined]) {
  test(`with cookies, and the CSRF token from ${csrfCookie ? "a cookie" : "stats"}, coins go to their owner`, async ({
    page,
    context,
    host,
  }) => {
    const site = charity(csrfCookie);
    const { url } = await host(site.handler);
    const signIn = (player: string) =>
      context.addCookies([
        { name: "session", value: player, url },
        { name: "csrf", value: `${player}%2B`, url },
      ]);
    await signIn("p1");
    await open(page, `${url}/arcade/coin-shooter/`);
    await earnPoints(page);
    await expect.poll(() => site.levels.get("p1")).toBe(2);

    // The session changes under the open page.
    await signIn("p2");
    await page.getByTestId("collect").click();
    await expect(page.getByTestId("start")).toBeVisible();
    expect([site.balance("p1"), site.balance("p2")]).toEqual([0, 0]);

    await signIn("p1");
    await page.reload();
    await expect.poll(() => site.balance("p1")).toBe(24);
    expect(site.balance("p2")).toBe(0);
  });
}

for (const [framework, csrfCookie, status, body] of [
  ["Laravel", "csrf", 419, { message: "CSRF token mismatch." }],
  ["Rails", undefined, 422, { status: 422, error: "Unprocessable Entity" }],
] as const) {
  test(`a CSRF token that ${framework} finds stale is renewed, and the collect is sent again`, async ({
    page,
    context,
    host,
  }) => {
    const site = charity(csrfCookie, [status, body]);
    const { url } = await host(site.handler);
    await context.addCookies([{ name: "session", value: "p1", url }]);
    await open(page, `${url}/arcade/coin-shooter/`);
    await earnPoints(page);
    await expect.poll(() => site.levels.get("p1")).toBe(2);
    site.csrf.suffix = "-new";
    await page.getByTestId("collect").click();
    await expect(page.getByTestId("collect-dialog")).toContainText("You now have 24 coins");
  });
}
