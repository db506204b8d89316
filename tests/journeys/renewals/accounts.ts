import type { Page } from "@playwright/test";

/** The first column that looks like revenue is a list price, and the billed one is wanted. */
export const MESSY = [
  "\ufeffKey accounts;;;;",
  ";;;;",
  "COMPANY NAME;List price;Billed monthly;Contract end;Health score",
  "Elm Foundry;9.000,00 €;8.000,00 €;03/04/2027;85",
  "<b>Fir & Gorse</b>;3.000,00 €;2.000,00 €;06/07/2027;40",
  "Hazel Crèche;9,00 €;8,00 €;01/02/2027;20",
  "elm foundry;900,00 €;500,00 €;09/10/2027;90",
  "Total;12.909,00 €;10.508,00 €;;",
].join("\r\n");

export const loadAccounts = (page: Page, text: string | Buffer, name = "accounts.csv") =>
  page.getByTestId("portfolio-file").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
