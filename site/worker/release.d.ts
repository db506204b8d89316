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
      base: string;
      parts: {
        name: string;
        /** In the arcade, the game that it belongs to. */
        game?: string;
        /** Once its game is on offer, once that game is opened, or once the part itself is used. */
        keptWhen: "offered" | "opened" | "used";
        files: string[];
      }[];
      /** Its catalogues' addresses, with `*` for the language. */
      texts: string[];
      art: string[];
    }
  >;
};
