import { readFileSync, readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";

const lengthOf = (file: string) => readFileSync(`assets/text/${file}`, "utf8").length;
/** The language whose catalogue has the most characters. */
export const LONGEST_LANGUAGE = readdirSync("assets/text")
  .sort((a, b) => lengthOf(b) - lengthOf(a))[0]
  .replace(".json", "");

const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS = {
  small: { width: 320, height: 568, textPixels: 16, notch: NO_NOTCH },
  "small, on its side": { width: 568, height: 320, textPixels: 16, notch: NO_NOTCH },
  notched: { width: 390, height: 844, textPixels: 16, notch: { ...NO_NOTCH, top: 47, bottom: 34 } },
  "notched, on its side": {
    width: 844,
    height: 390,
    textPixels: 16,
    notch: { top: 0, right: 47, bottom: 21, left: 47 },
  },
  wide: { width: 1920, height: 1080, textPixels: 16, notch: NO_NOTCH },
  "text at 200%": { width: 360, height: 640, textPixels: 32, notch: NO_NOTCH },
};

/** Runs in the page. What is under a dialog is left out, since it is checked without one. */
async function findFaults(notch: typeof NO_NOTCH) {
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  const ending = document
    .getAnimations()
    .filter((one) => one.effect?.getComputedTiming().endTime !== Infinity);
  await Promise.allSettled(ending.map((animation) => animation.finished));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
  const game = document.querySelector(".game");
  game?.scrollTo(99, 99);
  if (game?.scrollLeft || game?.scrollTop) found.push("the focus could push the game aside");
  const scope = [...document.querySelectorAll("[aria-modal]")].at(-1) ?? document.body;

  const isSeen = (element: Element) => element.checkVisibility({ visibilityProperty: true });
  const ancestry = (element: Element | null): Element[] =>
    element ? [element, ...ancestry(element.parentElement)] : [];
  const scrolls = (element: Element) =>
    ancestry(element).some(
      (one) => /auto|scroll/.test(getComputedStyle(one).overflowY) && one.scrollHeight > one.clientHeight,
    );
  const isOutside = (box: DOMRect, element: Element) =>
    box.left < notch.left - 0.5 ||
    box.right > innerWidth - notch.right + 0.5 ||
    (!scrolls(element) && (box.top < notch.top - 0.5 || box.bottom > innerHeight - notch.bottom + 0.5));

  for (const control of [...scope.querySelectorAll("button, a, select")].filter(isSeen)) {
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (box.width < 43.9 || box.height < 43.9) found.push(`${name} is ${box.width} by ${box.height}`);
    if (isOutside(box, control)) found.push(`${name} is off the screen`);
  }
  const [texts, range] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), document.createRange()];
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement!;
    const isForScreenReaders = ancestry(parent).some((one) => one.clientWidth === 1);
    if (!text.textContent?.trim() || !isSeen(parent) || isForScreenReaders) continue;
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const holder = parent.closest(".button, .row, .plate, .panel, .card")?.getBoundingClientRect();
    const isBadge = getComputedStyle(parent).position === "absolute";
    if (isOutside(box, parent)) found.push(`"${text.textContent}" is off the screen`);
    else if (holder && !isBadge && (box.left < holder.left - 0.5 || box.right > holder.right + 0.5))
      found.push(`"${text.textContent}" overflows its box`);
  }
  return found;
}

/** Nothing scrolls the page or sticks out, controls are large enough, and axe finds nothing. */
export async function expectSoundLayout(page: Page) {
  expect(await page.evaluate(findFaults, NO_NOTCH)).toEqual([]);
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "label-content-name-mismatch": { enabled: true } } })
    .setLegacyMode()
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

/**
 * `expectSoundLayout`, and then the same on every awkward screen, without axe.
 * With `SCREENSHOTS` set to a folder, it leaves a picture of each there.
 */
export async function expectSoundEverywhere(page: Page, name: string) {
  await expectSoundLayout(page);
  const [session, viewport] = [await page.context().newCDPSession(page), page.viewportSize()!];
  const faults = [];
  const change = async ({ width, height, textPixels, notch }: (typeof SCREENS)["small"]) => {
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: notch });
    await session.send("Page.setFontSizes", { fontSizes: { standard: textPixels } });
    await page.setViewportSize({ width, height });
  };
  for (const [kind, screen] of Object.entries(SCREENS)) {
    await change(screen);
    faults.push(
      ...(await page.evaluate(findFaults, screen.notch)).map((fault) => `${name}, ${kind}: ${fault}`),
    );
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${kind.replace(/\W+/g, "-")}.png` });
  }
  await change({ ...viewport, textPixels: 16, notch: NO_NOTCH });
  await session.detach();
  expect.soft(faults).toEqual([]);
}
