// Firefox 78 and WebKitGTK through WebDriver, since Playwright drives only its own builds.

import { spawn } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "./static-host";

const FIREFOX_PREFERENCES = {
  // Its sandbox crashes on a new C library.
  "security.sandbox.content.level": 0,
  // Everything but this machine goes to a proxy that is not there, so it calls nobody.
  "network.proxy.type": 1,
  "network.proxy.socks": "127.0.0.1",
  "network.proxy.socks_remote_dns": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
};
const KEYS = { Left: "\ue012", Right: "\ue014", Down: "\ue015", Space: " " };

export async function startOldFirefox() {
  const folder = process.env.OLD_FIREFOX;
  if (!folder) throw new Error("OLD_FIREFOX is not set. scripts/test installs Firefox 78 and sets it.");
  const prefs = { ...FIREFOX_PREFERENCES, "network.proxy.socks_port": await freePort() };
  const options = { binary: join(folder, "FirefoxApp/firefox"), args: ["-headless"], prefs };
  return start(
    [join(folder, "geckodriver")],
    { "moz:firefoxOptions": options },
    { MOZ_DISABLE_CONTENT_SANDBOX: "1" },
  );
}

export function startWebKit() {
  return start(
    ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    {},
    { WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  );
}

async function start([program, ...words]: string[], capabilities: object, env: Record<string, string>) {
  const port = await freePort();
  const driver = spawn(program, [...words, `--port=${port}`], {
    env: { ...process.env, ...env },
    stdio: "ignore",
    // A group of its own, so that the browser and the X server end with it.
    detached: true,
  });
  const end = () => process.kill(-driver.pid!);

  async function call(path: string, body?: object, method = "POST") {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      // WebKit's driver can leave a screenshot unanswered, and must still be ended.
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${program}: ${value.error}: ${value.message}`);
    return value;
  }
  const session = await expect(() => call("/status", undefined, "GET"))
    .toPass({ timeout: 30_000 })
    .then(() => call("/session", { capabilities: { alwaysMatch: capabilities } }))
    .catch((error) => {
      end();
      throw error;
    });
  const command = (path: string, body?: object, method?: string) =>
    call(`/session/${session.sessionId}${path}`, body, method);
  const run = (script: string) => command("/execute/sync", { script, args: [] });
  const selector = (id: string) => `[data-testid=${id}]`;

  return {
    version: session.capabilities.browserVersion as string,
    run,
    async open(url: string) {
      await command("/url", { url });
      await expect
        .poll(() => run('return performance.getEntriesByName("playable").length'), { timeout: 60_000 })
        .toBe(1);
    },
    text: (id: string) => run(`return document.querySelector("${selector(id)}")?.textContent`),
    /** It tries until it works, since a panel ignores presses as it opens. */
    click: (id: string) =>
      expect(async () => {
        const element = await command("/element", { using: "css selector", value: selector(id) });
        await command(`/element/${Object.values(element)[0]}/click`, {});
      }).toPass({ timeout: 15_000 }),
    press(...keys: (keyof typeof KEYS)[]) {
      const actions = keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] })));
      return command("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from(await command("/screenshot", undefined, "GET"), "base64"),
    stop: () => command("", undefined, "DELETE").finally(end),
  };
}
