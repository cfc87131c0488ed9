/** @typedef {Node | string} Child A string is always text, never markup. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} properties Or just its classes.
 * @param {...Child} children
 */
export function make(tag, properties = "", ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...children);
  return element;
}

/** A name that wraps after its dots and underscores, not inside a word. @param {string} name */
export function wrappable(name) {
  const span = make("span");
  for (const part of name.split(/(?<=[._])/)) span.append(part, make("wbr"));
  return span;
}

/** @param {string} id @param {...Child} children */
export function fill(id, ...children) {
  document.getElementById(id)?.replaceChildren(...children);
}

/** @param {string} title @param {...Child} controls */
export function heading(title, ...controls) {
  return make("div", "bar", make("h2", "", title), ...controls);
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function choice(label, options, value, choose) {
  const select = make("select", { ariaLabel: label, onchange: () => choose(select.value) });
  select.append(...options.map(([key, text]) => new Option(text, key, false, key === value)));
  return select;
}

/** @param {string[]} header @param {HTMLElement[]} rows */
export function table(header, rows) {
  const head = make("thead", "", make("tr", "", ...header.map((text) => make("th", "", text))));
  return make("div", "scroll", make("table", "", head, make("tbody", "", ...rows)));
}

/**
 * Draws only one page of a list at a time, however long the list is.
 * @template Item
 * @param {Item[]} items
 * @param {number} size
 * @param {(page: Item[]) => HTMLElement} draw
 */
export function paged(items, size, draw) {
  let first = 0;
  const body = make("div");
  const place = make("span", "muted");
  const back = make("button", { onclick: () => turn(-size) }, "Previous");
  const next = make("button", { onclick: () => turn(size) }, "Next");
  /** @param {number} by */
  function turn(by) {
    first += by;
    const page = items.slice(first, first + size);
    body.replaceChildren(draw(page));
    place.textContent = `${first + 1}–${first + page.length} of ${items.length}`;
    back.disabled = first === 0;
    next.disabled = first + size >= items.length;
  }
  turn(0);
  return items.length <= size ? body : make("div", "", body, make("div", "pager", place, back, next));
}
