// The host is on localhost and the arcade on 127.0.0.1, which are different sites.

import type { Page } from "@playwright/test";
import { ONE_SHOT } from "../coin-shooter/shooter";
import { test as base } from "../../support/fixtures";
import type { Server } from "../../support/server";

const RECORDER = `<script>
  heard = [];
  for (const name of ["ready", "round-over", "collected", "gave", "redeemed", "level-up", "sign-in", "token-expired"])
    addEventListener("bubble-arcade:" + name, (event) => heard.push({ name, ...event.detail }));
</script>`;

/** Opens a host page with the HTML that `body` gives. */
type Embed = (body: (server: Server) => string, config?: object) => Promise<Server>;

export const test = base.extend<{ embed: Embed }>({
  embed: async ({ page, context, host, serve }, use) => {
    await context.addInitScript(() => {
      if (window !== top)
        Object.defineProperty(window, "localStorage", {
          get: () => {
            throw new DOMException("", "SecurityError");
          },
        });
    });
    await use(async (body, config = {}) => {
      let html = "";
      const { port } = await host((_, response) =>
        response.writeHead(200, { "Content-Type": "text/html" }).end(html),
      );
      const origin = `http://localhost:${port}`;
      const server = await serve({
        config: { allowed_origins: [origin], coin_shooter: { tuning: ONE_SHOT }, ...config },
      });
      html = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0 0 200vh;font-family:serif">${RECORDER}${body(server)}`;
      await page.goto(origin);
      return server;
    });
  },
});

export const tag = (server: Server, attributes = "") =>
  `<script src="${server.url}/embed.js" data-game="coin-shooter" ${attributes}></script>`;
export const heard = (page: Page) => page.evaluate<Record<string, unknown>[]>("heard");

export async function frameOf(page: Page, index = 0) {
  const frame = (await (await page.locator("iframe").nth(index).elementHandle())!.contentFrame())!;
  await frame.locator("[data-ready]").waitFor();
  return frame;
}
