// @ts-check
// The host page's whole part in the game: it hears of each collect, and shows the new balance.

document.addEventListener("bubble-arcade:collected", (event) => {
  const { detail } = /** @type {CustomEvent<{ coins: number, balance: number }>} */ (event);
  const balance = String(detail.balance);
  for (const figure of document.querySelectorAll("#balance, #available")) {
    figure.textContent = balance;
  }
  // Only the default changes, so a number that the visitor has typed stays.
  document.querySelector("#coins")?.setAttribute("value", balance);
});

export {};
