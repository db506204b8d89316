// `<bubble-arcade>`. Its iframe is in a shadow root, where frameworks and page builders leave it alone.

import { embed } from "./game.js";
import { OPTIONS, elementOptions } from "./options.js";

export class ArcadeElement extends HTMLElement {
  static get observedAttributes() {
    return OPTIONS;
  }

  constructor() {
    super();
    // A framework sets only the properties that exist, and a page may have set this one already.
    /** @type {BubbleArcade.Options["getToken"]} */
    this.getToken = this.getToken ?? undefined;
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
