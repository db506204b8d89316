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
        /** Whether an ordinary round needs it. */
        isEssential: boolean;
        files: string[];
      }[];
      /** Its catalogues' addresses, with `*` for the language. */
      texts: string[];
      art: string[];
    }
  >;
};
