import {
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
  test as base,
  expect,
} from "@playwright/test";
import { type Server, startServer } from "./server";
import { type Handler, listen } from "./static-host";

interface Fixtures {
  /** Starts a server with its own settings and database, for one test. */
  serve: typeof startServer;
  /** Starts another site, for one test. */
  host: (handler: Handler) => ReturnType<typeof listen>;
  /** A page in another browser, which has stored nothing. */
  otherBrowser: (options?: BrowserContextOptions) => Promise<Page>;
}

function watchErrors(context: BrowserContext, errors: string[]) {
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("console", (message) => {
    if (/panicked|Content Security Policy/.test(message.text())) errors.push(message.text());
  });
}

/** Relative addresses lead to a real server with the default settings. A panic fails the test. */
export const test = base.extend<Fixtures, { arcade: Server }>({
  arcade: [
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ arcade }, use) => use(arcade.url),
  context: async ({ context }, use) => {
    const errors: string[] = [];
    watchErrors(context, errors);
    await use(context);
    expect(errors).toEqual([]);
  },
  otherBrowser: async ({ browser }, use) => {
    const [contexts, errors] = [[] as BrowserContext[], [] as string[]];
    await use(async (options) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      contexts.push(context);
      watchErrors(context, errors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
  serve: async ({}, use) => {
    const started: Server[] = [];
    await use(async (options) => started[started.push(await startServer(options)) - 1]);
    await Promise.all(started.map((server) => server.stop()));
  },
  host: async ({}, use) => {
    const started: Awaited<ReturnType<typeof listen>>[] = [];
    await use(async (handler) => started[started.push(await listen(handler)) - 1]);
    started.forEach((site) => site.close());
  },
});

export { expect };
export { LONGEST_LANGUAGE, expectSoundEverywhere, expectSoundLayout } from "./layout";

/** Gives the browser these settings in place of the server's. */
export async function configure(page: Page, config: object) {
  await page.context().route("**/config.json", (route) => route.fulfill({ json: config }));
}

export async function open(page: Page, url: string) {
  await page.goto(url);
  await page.locator("#loading").waitFor({ state: "detached" });
}

/** A finger, through the browser's real touch input. It needs `hasTouch`. */
export async function finger(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: { x: number; y: number }[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (x: number, y: number) => send("touchStart", { x, y }),
    move: (x: number, y: number) => send("touchMove", { x, y }),
    up: () => send("touchEnd"),
  };
}

/** Waits until the page has asked for no frame, and set no timer for one, for a while. */
export function untilAtRest(page: Page) {
  return page.evaluate(async () => {
    const { requestAnimationFrame: request, setTimeout: wait } = window;
    let asks = 1;
    Object.assign(window, {
      requestAnimationFrame: (callback: FrameRequestCallback) => (asks++, request(callback)),
      setTimeout: (callback: () => void, ms: number) => (asks++, wait(callback, ms)),
    });
    while (asks > 0) {
      asks = 0;
      await new Promise((painted) => request(() => request(() => wait(painted, 200))));
    }
    Object.assign(window, { requestAnimationFrame: request, setTimeout: wait });
  });
}

/** Sends what a browser sends when its window loses or regains the focus. */
export async function setFocus(page: Page, hasFocus: boolean) {
  await page.evaluate((type) => dispatchEvent(new Event(type)), hasFocus ? "focus" : "blur");
}

/** Resumes a round that has been loaded. It uses the key, since a tap soon after a click may be half of a double one. */
export async function resume(page: Page) {
  await page.locator("[data-ready] [data-testid=paused]").waitFor();
  await page.keyboard.press("p");
  await page.getByTestId("paused").waitFor({ state: "detached" });
}

/** Enter or Space, late enough not to be the second half of a double press. */
export async function pressAgain(page: Page, key: string) {
  await page.waitForTimeout(320);
  await page.keyboard.press(key);
}

/** Presses Tab until the control has the focus. */
export async function tabTo(page: Page, testId: string) {
  const control = page.getByTestId(testId);
  for (let tabs = 0; tabs < 12 && !(await control.evaluate((one) => one.matches(":focus"))); tabs++)
    await page.keyboard.press("Tab");
  await expect(control).toBeFocused();
}

/** Tells the page that its tab has been hidden or shown. */
export function setHidden(page: Page, isHidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

/** What the arcade writes to the console from now on. The list grows. */
export function watchWarnings(page: Page) {
  const warnings: string[] = [];
  page.on(
    "console",
    (message) => message.text().startsWith("Bubble Arcade") && warnings.push(message.text()),
  );
  return warnings;
}
