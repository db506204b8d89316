// `<bubble-arcade>`. Its iframe is in a shadow root, where frameworks and page builders leave it alone.

import { embed } from "./game.js";
import { OPTIONS, elementOptions } from "./options.js";

export class ArcadeElement extends HTMLElement {
  static get observedAttributes() {
    return OPTIONS;
  }

  constructor() {
    super();
    // It may have been set before this class was defined, and may be set at any time after.
    let { getToken } = this;
    /** @type {BubbleArcade.Options["getToken"]} */
    this.getToken = getToken;
    Object.defineProperty(this, "getToken", {
      get: () => getToken,
      set: (value) => {
        if (!getToken) this.connectedCallback();
        getToken = value;
      },
    });
    this.attachShadow({ mode: "open" });
  }

  /** Waits a moment, since a framework may set several attributes after adding the element. */
  async connectedCallback() {
    this.disconnectedCallback();
    await null;
    if (this.instance || !this.isConnected || !this.shadowRoot) return;
    if (getComputedStyle(this).display === "inline") this.style.display = "block";
    this.instance = embed(this.shadowRoot, { ...elementOptions(this), getToken: this.getToken }, null);
  }

  disconnectedCallback() {
    this.instance?.destroy();
    /** @type {BubbleArcade.Game | undefined} */
    this.instance = undefined;
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, old, value) {
    if (old === value) return;
    if (name === "token") this.instance?.setToken(value || null);
    else this.connectedCallback();
  }
}
