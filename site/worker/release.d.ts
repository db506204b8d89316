/** The build writes this above the worker's source. */
declare const RELEASE: {
  id: string;
  /** Addresses that the front page also answers for. */
  routes: string[];
  /** What each page needs, by its address. */
  pages: Record<
    string,
    {
      program: string[];
      /** Each game's own files, by its name. */
      parts: Record<string, string[]>;
      /** A catalogue's address, with `*` for its language. */
      text: string;
      art: string[];
    }
  >;
};
