// @ts-check
// A whole site with its own log-in, whose users play Coin Bag Shooter as themselves.
// docs/embedding.md says how to run it. Its users are kept in memory, where a real site has a database.

import { randomBytes, randomUUID, scryptSync, timingSafeEqual } from "node:crypto";
import express from "express";
import session from "express-session";
import jwt from "jsonwebtoken";

const { ARCADE_TOKEN_SECRET: secret, ARCADE_URL = "http://127.0.0.1:8080", PORT = "3000" } = process.env;
if (!secret) throw new Error("set ARCADE_TOKEN_SECRET to the server's secret");

/** By name. @type {Map<string, { id: string, hash: Buffer }>} */
const users = new Map();

/** @param {express.Request} request */
const sessionOf = (request) => /** @type {session.Session & { userId?: string }} */ (request.session);

/** @param {string} body */
const page = (body) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Our site</title>${body}`;

/** @param {string} message */
const logInPage = (message) =>
  page(`<form method="post" action="/log-in"><p>${message}</p>
    <label>Name <input name="name" required></label>
    <label>Password <input name="password" type="password" required></label>
    <button>Log in</button></form>`);

const app = express();
app.use(express.urlencoded());
app.use(
  session({
    secret: randomBytes(32).toString("hex"),
    resave: false,
    saveUninitialized: false,
    cookie: { sameSite: "lax" },
  }),
);

app.get("/", (request, response) => {
  // 1. Tell the game when a user logs out, for the sake of whoever has the device next.
  const account = sessionOf(request).userId
    ? `<form method="post" action="/log-out" onsubmit="BubbleArcade.signOut()"><button>Log out</button></form>`
    : `<a href="/log-in">Log in</a>`;
  // 2. Embed it.
  const game = `<script src="${ARCADE_URL}/embed.js" data-game="coin-shooter"
    data-token-url="/arcade-token" data-sign-in-url="/log-in"></script>`;
  response.send(page(`${account}<main>${game}</main>`));
});

// 3. Say who is logged in.
app.get("/arcade-token", (request, response) => {
  const subject = sessionOf(request).userId;
  const token = subject
    ? jwt.sign({}, secret, { subject, audience: "bubble-arcade", expiresIn: "15m" })
    : null;
  response.set("Cache-Control", "no-store").json({ token });
});

app.get("/log-in", (_, response) => response.send(logInPage("A new name makes a new account.")));

app.post("/log-in", (request, response) => {
  const [name, password] = [String(request.body?.name), String(request.body?.password)];
  const id = users.get(name)?.id ?? randomUUID();
  const hash = scryptSync(password, id, 32);
  const user = users.get(name) ?? { id, hash };
  if (!timingSafeEqual(hash, user.hash)) return void response.status(401).send(logInPage("Wrong password."));
  users.set(name, user);
  request.session.regenerate(() => {
    sessionOf(request).userId = id;
    response.redirect("/");
  });
});

app.post("/log-out", (request, response) => request.session.destroy(() => response.redirect("/")));

app.listen(Number(PORT), "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${PORT}`);
});
