import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { CATALOGUES } from "../../../scripts/site/text.js";

const keys = Object.keys(CATALOGUES.en);
const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) =>
  path.endsWith(".rs"),
);
const code = sources.map((path) => readFileSync(`src/${path}`, "utf8")).join("\n");

const formsOf = (entry: string | Record<string, string>) =>
  typeof entry === "string" ? { other: entry } : entry;
const placeholders = (text: string) => (text.match(/\{[^}]*}/g) ?? []).sort();

test("every key that the code names is in the catalogue", () => {
  const families = new Set(keys.map((key) => key.split(".")[0]));
  const named = [...code.matchAll(/"([a-z-]+)(\.[a-z_.]*[a-z])"/g)].filter(([, family]) =>
    families.has(family),
  );
  expect(named.length).toBeGreaterThan(100);
  const isKnown = (name: string) => keys.some((key) => key === name || key.startsWith(`${name}.`));
  expect(named.map(([, family, rest]) => family + rest).filter((name) => !isKnown(name))).toEqual([]);
});

test("there are six languages", () => {
  expect(Object.keys(CATALOGUES).sort()).toEqual(["en", "es", "fr", "id", "pt", "sw"]);
});

for (const [language, entries] of Object.entries(CATALOGUES)) {
  test(`${language} has every key, with its placeholders and plural forms`, () => {
    expect(Object.keys(entries).sort()).toEqual(keys.toSorted());
    const categories: string[] = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    // Playwright takes 5 ms to report each `expect`, and there are thousands.
    for (const key of keys) {
      const [english, own] = [formsOf(CATALOGUES.en[key]), formsOf(entries[key])];
      for (const [form, text] of Object.entries(own)) {
        assert(categories.includes(form), `${key} has the form ${form}`);
        assert(text.trim(), `${key} is empty`);
        assert.deepEqual(placeholders(text), placeholders(english.other), `${key} (${form})`);
      }
      assert("other" in own, `${key} lacks the form other`);
    }
  });
}
