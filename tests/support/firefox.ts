import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { listen } from "./static-host";

const PREFERENCES = {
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

async function freePort() {
  const { port, close } = await listen(() => {});
  close();
  return port;
}

/** Firefox 78 through WebDriver, since Playwright drives only its own builds. */
export async function startOldFirefox() {
  const folder = process.env.OLD_FIREFOX;
  if (!folder) throw new Error("OLD_FIREFOX is not set. scripts/test installs Firefox 78 and sets it.");
  const port = await freePort();
  const env = { ...process.env, MOZ_DISABLE_CONTENT_SANDBOX: "1" };
  const driver = spawn(join(folder, "geckodriver"), ["--port", String(port)], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  await new Promise((ready, fail) => {
    createInterface(driver.stdout).on("line", (line) => line.includes("Listening") && ready(line));
    driver.on("error", fail).on("exit", fail);
  });

  async function call(path: string, body?: object, method = "POST") {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`Firefox: ${value.error}: ${value.message}`);
    return value;
  }
  const prefs = { ...PREFERENCES, "network.proxy.socks_port": await freePort() };
  const options = { binary: join(folder, "FirefoxApp/firefox"), args: ["-headless"], prefs };
  const { sessionId, capabilities } = await call("", {
    capabilities: { alwaysMatch: { "moz:firefoxOptions": options } },
  }).catch((error) => {
    driver.kill();
    throw error;
  });
  const command = (path: string, body: object = {}) => call(`/${sessionId}/${path}`, body);
  const run = (script: string) => command("execute/sync", { script, args: [] });
  const selector = (id: string) => `[data-testid=${id}]`;

  return {
    version: capabilities.browserVersion as string,
    run,
    goto: (url: string) => command("url", { url }),
    text: (id: string) => run(`return document.querySelector("${selector(id)}")?.textContent`),
    async click(id: string) {
      const element = await command("element", { using: "css selector", value: selector(id) });
      await command(`element/${Object.values(element)[0]}/click`);
    },
    async stop() {
      await call(`/${sessionId}`, undefined, "DELETE").finally(() => driver.kill());
    },
  };
}
