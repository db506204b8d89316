// @ts-check
// The host page's whole part in the game: it shows the balance after each collect, and tells of a sign-out.

document.addEventListener("bubble-arcade:collected", (event) => {
  const { detail } = /** @type {CustomEvent<{ coins: number, balance: number }>} */ (event);
  const balance = String(detail.balance);
  for (const figure of document.querySelectorAll("#balance, #available")) {
    figure.textContent = balance;
  }
  // Only the default changes, so a number that the visitor has typed stays.
  document.querySelector("#coins")?.setAttribute("value", balance);
});

document
  .querySelector("[action='/demo/sign-out']")
  ?.addEventListener("submit", () => window.BubbleArcade.signOut());

export {};
