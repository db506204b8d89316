// Random input, and a count of the screens that it was given to.

import type { Page } from "@playwright/test";
import { finger, setFocus } from "../../support/fixtures";
import type { Dice } from "../dice";

const KEYS = [
  ..."Space Space Space Enter Escape Tab Shift+Tab ArrowLeft ArrowRight ArrowUp ArrowDown".split(" "),
  ..."p s b r Delete Control+z Control+y".split(" "),
];
const TEXTS = ["", " ", "a", "ten-off", "<b>é</b>", "شارع", "W".repeat(300), "a\nb"];
const NUMBERS = ["0", "1", "7", "-1", "0.5", "1e3", "99999999999"];
const DATES = ["", "2027-01-31", "2020-02-29", "0001-01-01", "9999-12-31"];
/** The test ids of screens that are no dialog of their own. */
const PARTS =
  "map side-bar trick-in editor-board proof portfolio-preview debrief try gift-coins preview player".split(
    " ",
  );

/** The names of what is on top, each after its page: a dialog, a round, any of `PARTS`, or the console's headings. */
export function screensOf(page: Page) {
  return page.evaluate((parts) => {
    const folder = location.pathname.slice(1) || "menu/";
    const dialog = [...document.querySelectorAll<HTMLElement>("[aria-modal]")].at(-1);
    const has = (selector: string) => (dialog ?? document).querySelector(selector);
    const names = [
      dialog?.dataset.testid,
      has("[data-playing]") && "round",
      has(".lobby .card") && "games",
      ...parts.filter((id) => has(`[data-testid=${id}]`)),
      ...(folder === "admin/" ? [has("h1")?.textContent, has("[name=price]") && "offer-form"] : []),
    ].filter(Boolean);
    return (names.length > 0 ? names : ["other"]).map((name) => folder + name);
  }, PARTS);
}

/** Runs in the page. Brings one control of the top screen into view, and gives its centre. */
function placeOfControl(share: number) {
  const scope = [...document.querySelectorAll("[aria-modal]")].at(-1) ?? document;
  const controls = scope.querySelectorAll("button:enabled, [type=checkbox], header a");
  const control = controls[Math.floor(share * controls.length)];
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && ([box.x + box.width / 2, box.y + box.height / 2] as const);
}

/** Runs in the page. Changes one field of the top screen, to a value of its kind. */
function changeField([which, share, values]: readonly [number, number, Record<string, string>]) {
  const scope = [...document.querySelectorAll("[aria-modal]")].at(-1) ?? document;
  const fields = scope.querySelectorAll<HTMLInputElement | HTMLSelectElement>(
    ":is(select, textarea, input):enabled:not([readonly], [type=file], [type=checkbox])",
  );
  const field = fields[Math.floor(which * fields.length)];
  if (!field) return;
  field.focus();
  if (field instanceof HTMLSelectElement) field.selectedIndex = Math.floor(share * field.length);
  else if (field.type === "range") field.valueAsNumber = share * Number(field.max);
  else field.value = values[field.type] ?? values.text;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

async function randomInputs(page: Page, { below, pick, fraction }: Dice) {
  const hand = await finger(page);
  const point = () => [below(page.viewportSize()!.width), below(page.viewportSize()!.height)] as const;
  const tap = () => page.touchscreen.tap(...point());
  const key = () => page.keyboard.press(pick(KEYS));
  const drag = async () => void (await hand.down(...point()), await hand.move(...point()), await hand.up());
  async function control() {
    const centre = await page.evaluate(placeOfControl, fraction());
    if (centre) await page.mouse.click(...centre, { clickCount: 1 + below(2) });
  }
  function field() {
    const values = { text: pick(TEXTS), number: pick(NUMBERS), date: pick(DATES) };
    return page.evaluate(changeField, [fraction(), fraction(), values] as const);
  }
  return [
    ...[tap, tap, tap, key, key, key, key, drag, drag, drag, control, control, control, field, field],
    () => page.mouse.click(...point(), { button: pick(["left", "left", "right"]) }),
    () => page.mouse.wheel(0, below(4000) - 2000),
    () => page.waitForTimeout(below(900)),
    () => setFocus(page, below(3) > 0),
    () => below(4) || page.setViewportSize({ width: 320 + below(700), height: 320 + below(500) }),
  ];
}

/** Runs in the page. A swipe across the console would be the browser's Back, which lands after the input has ended. */
function stopSwipeNavigation() {
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.overscrollBehaviorX = "none"));
}

export async function startMonkey(page: Page, chance: Dice) {
  await page.addInitScript(stopSwipeNavigation);
  const [inputs, counts] = [await randomInputs(page, chance), new Map<string, number>()];
  let total = 0;
  async function step() {
    const screens = await screensOf(page);
    await chance.pick(inputs)();
    for (const screen of screens) counts.set(screen, (counts.get(screen) ?? 0) + 1);
    total++;
  }
  return {
    async act(steps: number) {
      for (let taken = 0; taken < steps; taken++) {
        await step().catch((error) => {
          // The input before followed a link to another page.
          if (!String(error).includes("Execution context was destroyed")) throw error;
        });
      }
    },
    report: () =>
      [`${total} inputs:`, ...[...counts].map(([screen, count]) => `  ${screen} ${count}`).sort()].join("\n"),
  };
}
