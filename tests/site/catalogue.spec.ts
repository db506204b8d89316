import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";

const keys = Object.keys(JSON.parse(readFileSync("assets/text/en.json", "utf8")));
const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) =>
  path.endsWith(".rs"),
);
const code = sources.map((path) => readFileSync(`src/${path}`, "utf8")).join("\n");

test("every key that the code names is in the catalogue", () => {
  const families = new Set(keys.map((key) => key.split(".")[0]));
  const named = [...code.matchAll(/"([a-z-]+)(\.[a-z_.]*[a-z])"/g)].filter(([, family]) =>
    families.has(family),
  );
  expect(named.length).toBeGreaterThan(100);
  const isKnown = (name: string) => keys.some((key) => key === name || key.startsWith(`${name}.`));
  expect(named.map(([, family, rest]) => family + rest).filter((name) => !isKnown(name))).toEqual([]);
});
