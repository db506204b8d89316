// @ts-check
// Signs a Bubble Arcade token for one of your users. Try it: node sign_token.mjs USER_ID

import { createHmac } from "node:crypto";

/** @type {(userId: string | number, secret: string) => string} */
function arcadeToken(userId, secret) {
  const claims = { sub: String(userId), aud: "bubble-arcade", exp: Math.floor(Date.now() / 1000) + 900 };
  const parts = [{ alg: "HS256", typ: "JWT" }, claims];
  const body = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${body}.${createHmac("sha256", secret).update(body).digest("base64url")}`;
}

const [userId, secret] = [process.argv[2], process.env.ARCADE_TOKEN_SECRET];
if (!userId || !secret) throw new Error("give a user's id, and set ARCADE_TOKEN_SECRET");
console.log(arcadeToken(userId, secret));
