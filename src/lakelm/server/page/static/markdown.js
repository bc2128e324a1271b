// A growing text, shown as Markdown. The server parses it, and only the blocks that may still change are sent again.

import * as api from "./api.js";
import {$, fromTemplate, pause, setText} from "./dom.js";
import {copy} from "./export.js";

const PAUSE_MILLISECONDS = 60;
// A block longer than this is parsed again only when it has grown by a fixed share, which keeps the cost linear.
const SHORT_BLOCK = 2000, GROWTH = 1 / 32;
// The server accepts no more characters than this at once, so a longer text is sent in parts.
const MAX_LENGTH = 200_000;
// A line of marks alone may yet become anything. A list's first dash would make a heading of the line above it.
const ONLY_MARKS = /^(\s*\d{1,3}[.)]?\s*|[-=*_+#>`~|:\s]{1,200})$/;

const failed = new Set();
/** Maps each DOM node that is shown to its kind, and to the element that takes its children. */
const built = new WeakMap();

/** Parses again the texts that failed to parse. It is called when the server is reachable again. */
export function retryFailed() {
  for (const view of [...failed]) view.retry();
}

export class Markdown {
  #root;
  #unparsed = Object.assign(document.createElement("span"), {className: "unparsed"});
  #text = "";
  #complete = false;
  #busy = false;
  #failed = false;
  #parsedLength = 0;
  #settledLength = 0;
  #settledBlocks = 0;

  constructor(root) {
    this.#root = root;
  }

  /** Shows `text`, which must begin with the text that was given last. */
  show(text, complete) {
    const lastLine = text.lastIndexOf("\n") + 1;
    this.#text = !complete && ONLY_MARKS.test(text.slice(lastLine)) ? text.slice(0, lastLine) : text;
    this.#complete = complete;
    if (!this.#busy) this.#catchUp();
  }

  retry() {
    failed.delete(this);
    this.#failed = false;
    if (!this.#busy) this.#catchUp();
  }

  async #catchUp() {
    this.#busy = true;
    while (this.#isDue()) {
      const text = this.#text.slice(0, this.#settledLength + MAX_LENGTH);
      try {
        const {blocks, settled, rest} = await api.markdown(text.slice(this.#settledLength));
        this.#unparsed.remove();
        patch(this.#root, blocks, this.#settledBlocks);
        this.#parsedLength = text.length;
        this.#settledLength = text.length - rest.length;
        this.#settledBlocks += settled;
        this.#showUnparsed();
        await pause(PAUSE_MILLISECONDS);
      } catch {
        this.#failed = true;
        failed.add(this);
      }
    }
    this.#showUnparsed();
    this.#busy = false;
  }

  #isShort() {
    return this.#text.length - this.#settledLength < SHORT_BLOCK;
  }

  #isDue() {
    const open = Math.min(this.#text.length - this.#settledLength, MAX_LENGTH);
    const fresh = this.#settledLength + open - this.#parsedLength;
    return fresh > 0 && !this.#failed && (this.#complete || this.#isShort() || fresh > open * GROWTH);
  }

  /** Shows as plain text whatever will not be parsed at once, in the place where it most likely belongs. */
  #showUnparsed() {
    const text = this.#text.slice(this.#parsedLength);
    if (!text || (this.#isShort() && !this.#failed)) return;
    if (!this.#unparsed.parentNode) {
      const block = this.#failed ? null : this.#root.lastElementChild;
      ([...block?.querySelectorAll("pre code, li, p, td") ?? []].at(-1) ?? block ?? this.#root).append(this.#unparsed);
    }
    setText(this.#unparsed, text);
  }
}

/** Updates only the nodes that differ, so that nothing flickers and selections and scroll positions survive. */
function patch(parent, nodes, start = 0) {
  let old = parent.childNodes[start];
  for (const node of nodes) {
    const kind = JSON.stringify([node.tag, node.attributes, node.caption]), next = old?.nextSibling;
    let shown = old;
    if (built.get(old)?.kind !== kind) {
      const [outer, inner = outer] = build(node);
      built.set(shown = outer, {kind, inner});
      if (old) old.replaceWith(shown);
      else parent.append(shown);
    }
    if (node.tag) patch(built.get(shown).inner, node.children);
    else setText(shown, node.text);
    old = next;
  }
  while (parent.childNodes.length > start + nodes.length) parent.lastChild.remove();
}

/** Returns a new DOM node, and also the element within it that takes the children, if that is a different one. */
function build({tag, attributes, caption}) {
  if (!tag) return [new Text()];
  if (tag === "pre") {
    const figure = fromTemplate("code"), code = $("code", figure), button = $("button", figure);
    $("span", figure).textContent = caption;
    // With its last line break, a terminal would run a pasted command at once.
    button.onclick = () => copy(code.textContent.replace(/\n$/, ""), button);
    return [figure, code];
  }
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return [element];
}
