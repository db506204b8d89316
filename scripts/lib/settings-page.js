// Prints docs/all-settings.md, from the settings' schema.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string} [description]
 * @property {string | string[]} [type]
 * @property {unknown} [default]
 * @property {unknown[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [maxLength]
 * @property {number} [maxItems]
 * @property {string[]} [required]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 */

/** @type {Schema & { $defs: Record<string, Schema> }} */
const root = JSON.parse(readFileSync("site/config.schema.json", "utf8"));

/** The object that a key holds, or holds a list of. @type {(schema: Schema) => Schema | undefined} */
function objectIn(schema) {
  if (schema.$ref) return root.$defs[schema.$ref.replace("#/$defs/", "")];
  return schema.properties
    ? schema
    : [schema.items ?? [], schema.anyOf ?? []].flat().map(objectIn).find(Boolean);
}

/** @param {Schema} schema */
function allowed({ type, enum: choices, items, minimum, maximum, maxLength, maxItems }) {
  const listed = (choices ?? items?.enum)?.filter(Boolean);
  if (listed) return listed.map((choice) => `\`${choice}\``).join(", ");
  if (maximum) return `${minimum ?? 0} to ${maximum.toLocaleString("en")}`;
  if (maxLength) return `Up to ${maxLength} characters`;
  if (type === "boolean") return "`true` or `false`";
  if (maxItems) return `A list of up to ${maxItems}`;
  return type === "array" ? "A list" : "";
}

/** By each object, the name of the section that describes it. @type {Map<Schema, string>} */
const sections = new Map([[root, ""]]);

/** @type {(parent: Schema, path: string, name: string, schema: Schema) => string} */
function row(parent, path, name, schema) {
  const object = objectIn(schema);
  if (object && !sections.has(object)) sections.set(object, path ? `${path}.${name}` : name);
  const key = object ? `[\`${name}\`](#${sections.get(object)?.replaceAll(".", "")})` : `\`${name}\``;
  // An object's default is in its own section, unless its keys are required and so have none.
  const hasDefault = (!object || object.required) && String(schema.default ?? "") !== "";
  const usual = hasDefault ? `\`${JSON.stringify(schema.default).replaceAll(",", ", ")}\`` : "";
  const cells = [
    key,
    schema.description ?? object?.description ?? "",
    allowed(schema),
    parent.required?.includes(name) ? "Required" : usual,
  ];
  return `| ${cells.join(" | ").replaceAll("\n", " ")} |`;
}

console.log(`# Every setting

This page lists every key of \`config.json\`. [Settings](settings.md) explains the file, and has an example. A heading such as
\`trail.offers\` means the key \`offers\` inside \`trail\`.

<!-- Generated from the schema: node scripts/lib/settings-page.js > docs/all-settings.md -->`);
// A map's iterator also visits what is added on the way.
for (const [object, path] of sections) {
  const rows = Object.entries(object.properties ?? {}).map(([name, schema]) =>
    row(object, path, name, schema),
  );
  const lines = [
    `## ${path ? `\`${path}\`` : "The top level"}`,
    "",
    object.description ?? [],
    object.description ? "" : [],
  ];
  console.log(
    ["", ...lines.flat(), "| Key | Meaning | Allowed | Default |", "|---|---|---|---|", ...rows].join("\n"),
  );
}
