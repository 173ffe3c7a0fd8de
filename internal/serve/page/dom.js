// Finding things in the page, with their types.

/**
 * The first match, or null if there is none of that type.
 * @template {Element} T
 * @param {new () => T} type
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T | null}
 */
export function find(type, selector, within = document) {
  const found = within.querySelector(selector);
  return found instanceof type ? found : null;
}

/**
 * A part that the page always has.
 * @template {Element} T
 * @param {new () => T} type
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function part(type, selector, within = document) {
  const found = find(type, selector, within);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * Hears of an event on anything that matches, now or after the page has been replaced.
 * @template {keyof DocumentEventMap} K
 * @template {Element} T
 * @param {K} name
 * @param {new () => T} type
 * @param {string} selector
 * @param {(element: T, event: DocumentEventMap[K]) => unknown} hear
 */
export function on(name, type, selector, hear) {
  document.addEventListener(name, (event) => {
    const found = event.target instanceof Element ? event.target.closest(selector) : null;
    if (found instanceof type) hear(found, event);
  });
}

/**
 * Parses what the server sent, which has escaped every word of the referee's.
 * @param {string} html
 */
export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/**
 * @param {Element} element
 * @param {string} html
 */
export function fill(element, html) {
  element.replaceChildren(...parse(html).body.childNodes);
}

/**
 * A form's inputs, as they would be sent.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
export function inputsOf(form, submitter) {
  const inputs = new URLSearchParams();
  for (const [name, value] of new FormData(form, submitter)) {
    if (typeof value === "string") inputs.append(name, value);
  }
  return inputs;
}

/** The part of the page that is replaced when another is shown. */
export function page() {
  return part(HTMLElement, "#ui-page");
}
