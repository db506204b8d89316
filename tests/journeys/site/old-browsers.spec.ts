import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import wabt from "wabt";
import { expect, test } from "../../support/fixtures";
import { SITE } from "../../support/static-host";
import { startOldFirefox } from "../../support/webdriver";

const LATER_FEATURES = [
  "reference_types",
  "bulk_memory",
  "sat_float_to_int",
  "sign_extension",
  "simd",
  "multi_value",
];
const shipped = (ending: string) =>
  readdirSync(join(SITE, "static"))
    .filter((name) => name.endsWith(ending))
    .map((name) => join(SITE, "static", name));

test("every shipped wasm is of the first version, which is all that Safari 14 runs", async () => {
  const { readWasm } = await wabt();
  const features = Object.fromEntries(LATER_FEATURES.map((feature) => [feature, false]));
  const validate = (wasm: Buffer) => {
    const module = readWasm(new Uint8Array(wasm), { check: true, ...features });
    module.validate(features);
    module.destroy();
  };
  // A function that extends a sign, which came later.
  expect(() =>
    validate(Buffer.from("0061736d01000000010401600000030201000a080106004100c01a0b", "hex")),
  ).toThrow();
  expect(shipped(".wasm").length).toBeGreaterThan(0);
  for (const wasm of shipped(".wasm")) expect(() => validate(readFileSync(wasm)), wasm).not.toThrow();
});

test("no 64-bit integer crosses into JavaScript, which Safari 14.0 cannot do", () => {
  expect(shipped(".js").length).toBeGreaterThan(0);
  for (const script of shipped(".js"))
    expect(readFileSync(script, "utf8")).not.toMatch(/BigInt64|BigInt\(|BigInt\.as/);
});

test("Firefox 78 plays a shot, in the arcade and in the embed", async ({ serve }) => {
  const arcade = await serve({ config: { coin_shooter: { tuning: { bonus_shots: 0 } } } });
  const firefox = await startOldFirefox();
  try {
    expect(firefox.version).toMatch(/^78\./);
    for (const path of ["coin-shooter", "embed/coin-shooter"]) {
      await firefox.open(`${arcade.url}/${path}/?seed=3`);
      for (const id of ["start", "dismiss", "board"]) await firefox.click(id);
      await expect.poll(() => firefox.text("shots")).toBe("29");
      const isDrawn =
        'const c = document.querySelector("canvas"); return c.getContext("2d").getImageData(c.width / 2, c.width / 20, 1, 1).data[3]';
      expect(await firefox.run(isDrawn)).toBe(255);
      await firefox.run("localStorage.clear()");
    }
  } finally {
    await firefox.stop();
  }
});
