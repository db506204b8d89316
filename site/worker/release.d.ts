/** The build writes this above the worker's source. */
declare const RELEASE: {
  id: string;
  /** Addresses that the front page also answers for. */
  routes: string[];
  /** What each page needs, by its address. */
  pages: Record<string, { program: string[]; art: string[] }>;
};
