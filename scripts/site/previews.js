// Draws the pictures for link previews from the menu's. Run it when those change.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumLaunch } from "../lib/chromium.js";
import { GAMES } from "./games.js";

const viewport = { width: 800, height: 420 };

/** @param {string} game */
function picture(game) {
  const source = `data:image/svg+xml;base64,${readFileSync(`assets/menu/${game}.svg`, "base64")}`;
  return `<img src="${source}" style="flex:1;min-width:0;object-fit:cover">`;
}

const browser = await chromium.launch(chromiumLaunch());
const page = await browser.newPage({ viewport });
for (const name of ["arcade", ...GAMES]) {
  const pictures = (name === "arcade" ? GAMES : [name]).map(picture).join("");
  await page.setContent(
    `<body style="display:flex;gap:8px;height:100vh;margin:0;background:#3a1c32">${pictures}`,
  );
  await page.screenshot({ path: `site/previews/${name}.jpg`, quality: 82 });
}
await browser.close();
