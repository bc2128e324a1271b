// Helpers for the DOM. Text only ever goes in as text.

export const $ = (selector, root = document) => root.querySelector(selector);

export const fromTemplate = name => document.importNode($(`#${name}-template`).content.firstElementChild, true);

export const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

/** Of a text node, or of an element with only text. Text that has only grown keeps the reader's selection. */
export function setText(node, text) {
  const target = node instanceof Text ? node : node.firstChild ?? node.appendChild(new Text());
  if (!text.startsWith(target.data)) target.data = text;
  else if (text.length > target.length) target.appendData(text.slice(target.length));
}

/** Safari ends a composition before it reports the key that ended it, and only the key code tells. */
export const pressed = (event, key) => event.key === key && !event.isComposing && event.keyCode !== 229;

/** Not on a touch screen, whose keyboard has no Shift+Enter. */
export function submitOnEnter(box) {
  box.addEventListener("keydown", event => {
    if (pressed(event, "Enter") && !event.shiftKey && !matchMedia("(pointer: coarse)").matches) {
      event.preventDefault();
      box.form.requestSubmit();
    }
  });
}

/** One view for each id. It stays in place while its id does, so that focus and open folds survive. */
export class ViewList {
  #parent;
  #create;
  #views = new Map();

  constructor(parent, create) {
    this.#parent = parent;
    this.#create = create;
  }

  get(id) {
    return this.#views.get(id);
  }

  /** Returns their views, in order. */
  arrange(ids) {
    const views = new Map(ids.map(id => [id, this.get(id) ?? this.#create(id)]));
    for (const [id, view] of this.#views) if (!views.has(id)) view.element.remove();
    let next = this.#parent.firstElementChild;
    for (const {element} of views.values()) {
      if (element === next) next = next.nextElementSibling;
      else this.#parent.insertBefore(element, next);
    }
    this.#views = views;
    return [...views.values()];
  }
}
