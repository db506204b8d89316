import type { Dice } from "../dice";

const ODD_VALUES = [
  null,
  true,
  "",
  "x",
  "__proto__",
  -1,
  0,
  1,
  2,
  999,
  1001,
  65536,
  2 ** 31,
  2 ** 32 - 1,
  2 ** 53,
  0.5,
  [],
  [[]],
  {},
];

export function damageText(text: string, { below, pick }: Dice) {
  const [at, length] = [below(text.length), below(4)];
  const middle = pick([
    "",
    text.substr(below(text.length), 1 + below(9)),
    pick(["9", "99999999999", "\n", "é", "-", '"', ";", "\0"]),
  ]);
  return text.slice(0, at) + middle + text.slice(at + length);
}

/** The same value with one part of it changed. */
export function damage(value: unknown, chance: Dice): unknown {
  const parts = value && typeof value === "object" ? Object.keys(value) : [];
  if (typeof value === "string" && chance.below(4) > 0) return damageText(value, chance);
  if (parts.length === 0 || chance.below(12) === 0) return chance.pick(ODD_VALUES);
  const [copy, part] = [structuredClone(value) as Record<string, unknown>, chance.pick(parts)];
  copy[part] = damage(copy[part], chance);
  return copy;
}

export const damageJson = (text: string, chance: Dice) => JSON.stringify(damage(JSON.parse(text), chance));
