// Finds the loader's own script tags, and reads options from tags, addresses and elements.

/** As attributes spell them. */
export const OPTIONS =
  "game token token-url sign-in-url allocate-url share-url accent-colour theme font lang seed level title arcade".split(
    " ",
  );

/** @type {(...details: unknown[]) => undefined} */
export const warn = (...details) => void console.warn("Bubble Arcade:", ...details);

/** Read like this, since an image named `currentScript` would stand in for it. */
const classicScript = /** @type {HTMLScriptElement | null} */ (
  Reflect.get(Document.prototype, "currentScript", document)
);
/** A module has no `currentScript`, and `import.meta` would be a syntax error in a classic script. */
export const ownAddress = classicScript?.src ?? /https?:.+?(?=:\d+:\d+)/.exec(String(new Error().stack))?.[0];
/** A module runs once, however many tags name it. */
const ownScripts = classicScript
  ? [classicScript]
  : [
      .../** @type {NodeListOf<HTMLScriptElement>} */ (document.querySelectorAll("script[type=module]")),
    ].filter(({ src }) => src === ownAddress);

/** `data-token-url`, `token-url` and `tokenUrl` are one name. @param {string} name */
const plain = (name) => name.toLowerCase().replace(/^data-|-/g, "");

/** @param {[string, string | undefined][]} entries */
function optionsIn(entries) {
  /** @type {Record<string, string | null | undefined>} */
  const options = {};
  for (const [name, value] of entries) {
    const option = OPTIONS.find((option) => plain(option) === plain(name));
    if (option) options[option.replace(/-(.)/g, (_, letter) => letter.toUpperCase())] = value;
  }
  // A template writes an empty attribute for a guest.
  if (options.token === "") options.token = null;
  return /** @type {BubbleArcade.Options} */ (/** @type {unknown} */ (options));
}

/** @param {HTMLScriptElement} script */
function scriptOptions({ src, dataset }) {
  const { token, ...inAddress } = optionsIn(src ? [...new URL(src).searchParams] : []);
  if (token) warn("`token` is ignored in an address");
  const options = { ...inAddress, ...optionsIn(Object.entries(dataset)) };
  // A module cannot tell which of its tags ran, and one may be injected markup. So all must agree on `arcade`.
  if (ownScripts.some((other) => other.dataset.arcade !== dataset.arcade)) options.arcade = inAddress.arcade;
  return options;
}

/** @param {Element} element */
export function elementOptions({ attributes }) {
  // Whoever may write an element on a page must not choose who is given its token and saves.
  const { arcade, ...options } = optionsIn(
    [...attributes].map((attribute) => [attribute.name, attribute.value]),
  );
  if (arcade) warn("`arcade` is ignored in an element");
  return options;
}

export const ownTags = ownScripts.map((script) => ({ script, options: scriptOptions(script) }));
