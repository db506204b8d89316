import { readFileSync } from "node:fs";
import { type Page, expect, test } from "@playwright/test";

const COLOURS = ["red", "blue", "green", "yellow", "orange", "purple", "pink"];
const VISIONS = ["none", "protanopia", "deuteranopia", "tritanopia", "achromatopsia"] as const;
/** A sprite's side on the smallest board: a 568 by 320 screen, at one pixel to the point. */
const SIDE = 22;
/** Two pixels differ plainly when they are this far apart in CIELAB; about 2 can just be seen. */
const PLAIN_DIFFERENCE = 20;
/** Two pieces are told apart when this many of their pixels differ plainly: a patch of 5 by 5. */
const LEAST_PIXELS = 25;

const sheetOf = (game: string) => readFileSync(`assets/${game}/sprites.svg`, "utf8");
/** Each is a row of a sheet that starts with the seven colours. */
const ROWS = [
  { name: "bags", svg: sheetOf("coin-shooter"), row: 0 },
  { name: "balls", svg: sheetOf("coin-shooter"), row: 1 },
  { name: "bubbles", svg: sheetOf("trail"), row: 0 },
];

/** Runs in the page. For each row of the picture, how many pixels differ between each two of its pieces. */
async function compare([png, side, plain]: readonly [string, number, number]) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
  context.drawImage(image, 0, 0);
  const lab = (rgb: number[]) => {
    const [r, g, b] = rgb.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    const [x, y, z] = [
      0.4339 * r + 0.3762 * g + 0.1899 * b,
      0.2126 * r + 0.7152 * g + 0.0722 * b,
      0.0178 * r + 0.1095 * g + 0.8728 * b,
    ].map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  };
  const upTo = (length: number) => [...Array(length).keys()];
  return upTo(image.height / side).map((row) => {
    const pieces = upTo(7).map((column) => {
      const { data } = context.getImageData(column * side, row * side, side, side);
      return upTo(side * side).map((at) => lab([...data.slice(at * 4, at * 4 + 3)]));
    });
    const differs = (a: number[], b: number[]) => Math.hypot(...a.map((value, at) => value - b[at])) >= plain;
    return pieces.map((one) =>
      pieces.map((other) => one.filter((pixel, at) => differs(pixel, other[at])).length),
    );
  });
}

/** The pairs that are too much alike under some vision. */
async function lookalikes(page: Page, rows: typeof ROWS) {
  const strips = rows.map(
    ({ svg, row }) =>
      `<div style="height:${SIDE}px;background:#341c40 url(data:image/svg+xml;base64,${btoa(svg)})
        0 ${-row * SIDE}px / ${8 * SIDE}px auto"></div>`,
  );
  await page.setViewportSize({ width: 7 * SIDE, height: rows.length * SIDE });
  await page.setContent(`<body style="margin:0">${strips.join("")}`);
  const [session, found] = [await page.context().newCDPSession(page), [] as string[]];
  for (const type of VISIONS) {
    await session.send("Emulation.setEmulatedVisionDeficiency", { type });
    const png = (await page.screenshot()).toString("base64");
    const tables = await page.evaluate(compare, [png, SIDE, PLAIN_DIFFERENCE] as const);
    for (const [row, table] of tables.entries())
      for (const [one, counts] of table.entries())
        for (const [other, pixels] of counts.slice(0, one).entries())
          if (pixels < LEAST_PIXELS)
            found.push(`${rows[row].name}, ${type}: ${COLOURS[other]} and ${COLOURS[one]}, ${pixels} pixels`);
  }
  return found;
}

for (const row of ROWS) {
  test(`every two ${row.name} differ at the smallest size, under each colour blindness and in grey`, async ({
    page,
  }) => {
    expect(await lookalikes(page, [row])).toEqual([]);
  });
}

test("with one emblem for all, they would not", async ({ page }) => {
  const emblems = /href="#(drop|triangle|star|square|moon|ring)"/g;
  const rows = ROWS.map((row) => ({ ...row, svg: row.svg.replace(emblems, 'href="#heart"') }));
  const found = await lookalikes(page, rows);
  for (const { name } of rows) expect(found.join("\n")).toContain(`${name}, achromatopsia`);
});

test("a ball, its bag and its guide have one colour, and the first two one emblem", () => {
  const svg = sheetOf("coin-shooter");
  const pieces = (shape: string) =>
    [
      ...svg.matchAll(new RegExp(`"#${shape}" x="\\d+" color="(#\\w+)"/>\\s*<use xlink:href="#(\\w+)"`, "g")),
    ].map(([, colour, emblem]) => ({ colour, emblem }));
  expect(pieces("bag")).toHaveLength(7);
  expect(pieces("ball")).toEqual(pieces("bag"));
  const paints = pieces("bag").map(({ colour }) => `"${colour}"`);
  expect(readFileSync("src/games/coin_shooter/scene/sheet.rs", "utf8")).toContain(paints.join(", "));
});
