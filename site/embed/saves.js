// The saves in the host page's storage, and signing out.

export const PREFIX = "bubble-arcade:";
/** Each sign-out writes a new value here, for other tabs to notice. It is also the event for this page's games. */
export const SIGNED_OUT = `${PREFIX}signed-out`;
export const DEVICE = `${PREFIX}device`;

/** The saves in this page's storage, or null where that is denied. */
export function readSaves() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)));
  } catch {
    return null;
  }
}

/**
 * Writes, unless another tab has written since the game last looked.
 * @param {Record<string, string | null | undefined>} request
 */
export function store({ key, expected, value }) {
  try {
    if (!key?.startsWith(PREFIX) || typeof value !== "string") return { result: "refused" };
    const found = localStorage.getItem(key);
    if (expected !== undefined && found !== expected) return { result: "overtaken", value: found };
    localStorage.setItem(key, value);
    return { result: "stored" };
  } catch {
    return { result: "refused" };
  }
}

let signOutMark = readSaves()?.[SIGNED_OUT];

function followSignOut() {
  if (readSaves()?.[SIGNED_OUT] !== signOutMark) dispatchEvent(new CustomEvent(SIGNED_OUT));
}
addEventListener("storage", ({ key }) => key === SIGNED_OUT && followSignOut());
// A page that Back restores has missed that event.
addEventListener("pageshow", followSignOut);
addEventListener(SIGNED_OUT, () => (signOutMark = readSaves()?.[SIGNED_OUT]));

export function signOut() {
  try {
    // At once, since the page may be closed before any game has heard.
    const device = localStorage.getItem(DEVICE);
    if (device) localStorage.setItem(DEVICE, JSON.stringify({ ...JSON.parse(device), last_player: null }));
    localStorage.setItem(SIGNED_OUT, String(Math.random()));
  } catch {
    // Storage is denied, so there is no player to forget.
  }
  dispatchEvent(new CustomEvent(SIGNED_OUT));
}
