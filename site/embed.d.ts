/** The API of Bubble Arcade's loader, `embed.js`. */
declare namespace BubbleArcade {
  /** A signed token for the current user, or `null` for a guest. */
  type Token = string | null;

  interface Options {
    game: string;
    /** The arcade's root. By default, what the script's tag says, or else the script's own folder. */
    arcade?: string;
    token?: Token;
    /** Called at the start unless `token` is given, and whenever a token has expired. */
    getToken?: () => Token | Promise<Token>;
    /** In place of `getToken`: answers `{"token": …}` for the page's own session. */
    tokenUrl?: string;
    /** `{return}` in it becomes this page's address. */
    signInUrl?: string;
    allocateUrl?: string;
    /** The page that challenge links lead to. This one by default. */
    shareUrl?: string;
    /** `#rgb` or `#rrggbb`. */
    accentColour?: string;
    /** A look's name, or what `theme` in the settings may hold, which may be written as JSON. */
    theme?: string | object;
    /** A CSS font family list. The page's own by default. */
    font?: string;
    /** The page's own by default. */
    lang?: string;
    seed?: number | string;
    level?: number | string;
    /** The iframe's name for screen readers. */
    title?: string;
  }

  /** Each event's `detail`. All of them also carry the player's A/B `variant`. */
  interface Events {
    ready: object;
    "round-over": {
      outcome: string;
      points: number;
      level?: number;
      /** These three come from Renewal Rush. */
      mode?: "classic" | "advanced";
      seed?: number;
      slowClock?: boolean;
    };
    collected: { key: string; coins: number; balance: number };
    gave: { key: string; cause: string; coins: number; balance: number };
    /** `diamonds` are those that the player has left. */
    redeemed: { key: string; offer: string; code: string; price: number; diamonds: number };
    /** Only Coin Bag Shooter sends it. */
    "level-up": { level: number };
    /** Unless it is cancelled, the page then goes to the sign-in address. */
    "sign-in": object;
    /** There is no `getToken` or `tokenUrl` to ask: call `setToken`. */
    "token-expired": object;
  }

  type Detail<Name extends keyof Events> = Events[Name] & { variant: string | null };

  interface Game {
    readonly iframe: HTMLIFrameElement;
    /** Returns what removes the listener. */
    on<Name extends keyof Events>(
      name: Name,
      listener: (detail: Detail<Name>, event: Event) => void,
    ): () => void;
    pause(): void;
    resume(): void;
    mute(muted?: boolean): void;
    /** Call it when the user signs in or out without leaving the page. */
    setToken(token: Token): void;
    destroy(): void;
  }

  /** `<bubble-arcade>`, whose attributes are the options but `arcade`. */
  interface GameElement extends HTMLElement {
    getToken: Options["getToken"];
    /** Its game, from just after it is added to a page. */
    readonly instance: Game | undefined;
  }

  interface Api {
    /** Adds a game as the last child of `parent`. */
    embed(parent: Element, options: Options): Game;
    /** Call it when the user signs out. It ends their play at once, in every tab, and needs no game on the page. */
    signOut(): void;
    /** The games on this page, those made by script tags included. */
    readonly games: Game[];
  }
}

interface Window {
  BubbleArcade: BubbleArcade.Api;
}

interface HTMLElementTagNameMap {
  "bubble-arcade": BubbleArcade.GameElement;
}
