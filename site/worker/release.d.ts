/** The build writes this above the worker's source. */
declare const RELEASE: {
  id: string;
  assets: string;
  games: string[];
  /** The script that brands a page. */
  brand: string;
  /** Addresses that the front page also answers for. */
  routes: string[];
  /** What each page needs, by its address. */
  pages: Record<
    string,
    {
      /** The base, its script, and the parts that are no game's own. */
      program: string[];
      /** What each game adds to that, by its name. */
      games: Record<string, string[]>;
      /** Its catalogues' addresses, with `*` for the language. */
      texts: string[];
      art: string[];
    }
  >;
};
