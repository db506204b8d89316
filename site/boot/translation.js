// Keeps the screens live while the browser translates them.
//
// A translator swaps text nodes for nodes of its own, and Yew goes on using those that it made. So
// just before Yew uses one that was taken out, the swap is undone. The translator then does it anew.

/** @type {WeakMap<Node, MutationRecord[]>} The changes that took a text out, by that text and by what stands in for it. */
const swaps = new WeakMap();
const swapObserver = new MutationObserver(noteSwaps);
/** Chrome's and Edge's translators make these, and we make none. @param {Node} node */
const isTranslators = (node) => node.nodeName === "FONT";

/**
 * Yew's own changes are noted too, harmlessly: it never uses a text again that it has removed.
 * @param {MutationRecord[]} records
 */
function noteSwaps(records) {
  for (const parent of new Set(records.map(({ target }) => target))) {
    const own = records.filter(({ target }) => target === parent);
    // A translator may also replace its own nodes.
    const replaced = own.flatMap(({ removedNodes }) => [...removedNodes].filter(isTranslators));
    const swap = [...new Set(replaced.flatMap((node) => swaps.get(node) ?? [])), ...own];
    for (const { removedNodes, addedNodes } of swap) {
      for (const node of removedNodes) if (node instanceof Text) swaps.set(node, swap);
      for (const node of addedNodes) if (isTranslators(node)) swaps.set(node, swap);
    }
  }
}

/** @param {Node | null} node */
function putBack(node) {
  const swap = node && !node.parentNode && swaps.get(node);
  if (!swap) return;
  noteSwaps(swapObserver.takeRecords());
  for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of swap.splice(0).reverse()) {
    for (const added of addedNodes) /** @type {ChildNode} */ (added).remove();
    // Yew may have removed either neighbour since.
    const next = [nextSibling, previousSibling ? previousSibling.nextSibling : target.firstChild].find(
      (sibling) => sibling?.parentNode === target,
    );
    for (const removed of removedNodes) insertBefore.call(target, removed, next ?? null);
  }
  swapObserver.takeRecords();
}

const { insertBefore, removeChild } = Node.prototype;
const nodeValue = Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue");

export function followTranslation() {
  swapObserver.observe(document.body, { childList: true, subtree: true });
  Object.defineProperty(Text.prototype, "nodeValue", {
    ...nodeValue,
    set(value) {
      putBack(this);
      nodeValue?.set?.call(this, value);
    },
  });
  Object.assign(Node.prototype, {
    /** @type {(this: Node, node: Node, next: Node | null) => Node} */
    insertBefore(node, next) {
      putBack(next);
      return insertBefore.call(this, node, next);
    },
    /** @type {(this: Node, child: Node) => Node} */
    removeChild(child) {
      putBack(child);
      return removeChild.call(this, child);
    },
  });
}
