import { cpSync, writeFileSync } from "node:fs";
import { test } from "../../support/fixtures";
import { SITE } from "../../support/static-host";
import { ONE_SHOT } from "../coin-shooter/shooter";

export const GIVE = "**/games/coin-shooter/give";

export const CAUSES = [
  {
    id: "meals",
    title: "School meals",
    picture: "meals",
    unit: "meals",
    unit_one: "meal",
    coins_per_unit: 5,
    goal: 100,
  },
  { id: "water", title: "Clean <water>", picture: "water", unit: "litres", coins_per_unit: 1, goal: 5000 },
  { id: "trees", title: "Fruit trees", picture: "trees", unit: "saplings", coins_per_unit: 40, goal: 800 },
];

export const CHARITY = {
  games: ["coin-shooter"],
  name: "Harbour Kitchen",
  logo: "logo.svg",
  theme: { panel: "#ffffff", text: "#20302a", button: "#0b7a53", backdrop: "#e9f5ee" },
  token_url: "/token",
  coin_shooter: { tuning: ONE_SHOT, causes: CAUSES },
};

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="30" fill="#0b7a53"/><path d="M14 32h36a18 16 0 0 1-36 0z" fill="#fff"/><path d="M26 26q-4-6 0-12m12 12q-4-6 0-12" stroke="#fff" stroke-width="3" fill="none"/></svg>`;

/** A copy of the built site, with a logo added. */
export function siteWithLogo() {
  const site = test.info().outputPath("site");
  cpSync(SITE, site, { recursive: true });
  writeFileSync(`${site}/logo.svg`, LOGO);
  return site;
}
