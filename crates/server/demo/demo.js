// @ts-check
// The host page's whole part in the game: it shows the balance and the gifts, and tells of a sign-out.

/** @typedef {CustomEvent<{ coins: number, balance: number, cause?: string }>} Moved */

/** @param {Event} event */
function showBalance(event) {
  document.querySelector("#balance")?.replaceChildren(String(/** @type {Moved} */ (event).detail.balance));
}

document.addEventListener("bubble-arcade:collected", showBalance);
document.addEventListener("bubble-arcade:gave", (event) => {
  showBalance(event);
  const { cause, coins } = /** @type {Moved} */ (event).detail;
  const card = document.querySelector(`[data-cause="${cause}"]`);
  for (const figure of card?.querySelectorAll("[data-adds]") ?? [])
    figure.textContent = String(Number(figure.textContent) + coins);
  for (const bar of card?.querySelectorAll("progress") ?? []) bar.value += coins;
});

document
  .querySelector("[action='/demo/sign-out']")
  ?.addEventListener("submit", () => window.BubbleArcade.signOut());

export {};
