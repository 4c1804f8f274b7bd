// Builds elements. Text only ever goes in as text nodes, so a puzzle's own words are never markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {Child[]} children
 */
export function html(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  fill(element, ...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} label @param {() => unknown} onclick */
export function button(label, onclick, className = "") {
  return html("button", { type: "button", onclick, className }, label);
}

/**
 * Gives a list its options, and selects `wanted` if it is one of them.
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string][]} options
 * @param {string} wanted
 */
export function offer(select, options, wanted) {
  fill(select, ...options.map(([value, label]) => new Option(label, value, false, value === wanted)));
}

/** A box whose changes a screen reader announces. */
export function messageBox() {
  const element = html("div", { className: "message", role: "status" });
  /** @param {"" | "good" | "bad"} tone @param {Child[]} children */
  const show = (tone, ...children) => {
    element.className = `message ${tone}`;
    fill(element, ...children);
  };
  /** A cancelled request is no failure. @param {unknown} error */
  const fail = (error) => {
    if (error instanceof Error && error.name !== "AbortError") show("bad", error.message);
  };
  return { element, show, fail };
}
