// Builds elements. Text only ever goes in as text nodes, so a puzzle's own words are never markup.

import { say } from "./words.js";

/** @import { Latest } from "./solver.js" */
/** @import { Word } from "./words.js" */
/** @typedef {Node | string | false | null | undefined} Child */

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

/** A control below its label. @param {Word} label @param {HTMLElement} control */
export function field(label, control) {
  return html("label", {}, html("span", {}, say(label)), control);
}

/** It scrolls sideways where it does not fit. @param {string[]} header @param {Child[][]} rows */
export function table(header, rows) {
  /** @param {Child} content */
  const cell = (content) => html("td", { className: typeof content === "string" ? "short" : "" }, content);
  const head = html("tr", {}, ...header.map((text) => html("th", { scope: "col" }, text)));
  const body = html("tbody");
  rows.forEach((row) => body.append(html("tr", {}, ...row.map(cell))));
  return html("div", { className: "table", tabIndex: 0 }, html("table", {}, html("thead", {}, head), body));
}

/** A box whose changes a screen reader announces. */
export function messageBox() {
  const element = html("div", { className: "message", role: "status" });
  /** @param {Tone} tone @param {Child[]} children */
  const show = (tone, ...children) => {
    element.className = `message ${tone}`;
    fill(element, ...children);
  };
  /** A cancelled request is no failure. An error's `cause` may be a control that gets past it. @param {unknown} error */
  const fail = (error) => {
    if (!(error instanceof Error) || error.name === "AbortError") return;
    show("bad", error.message, error.cause instanceof Node && html("div", { className: "row" }, error.cause));
  };
  /**
   * Starts some work, or goes on with that of `signal`, and shows its progress below `lead`.
   * @param {string} label @param {Latest} latest @param {{signal?: AbortSignal, tone?: Tone, lead?: Node}} soFar
   * @returns {Work}
   */
  const wait = (label, latest, { signal = latest.start(), tone = "", lead } = {}) => {
    const bar = html("progress", { ariaLabel: label });
    const cancel = button(say("cancel"), () => {
      latest.start();
      show(tone, lead);
    });
    show(tone, lead, label, html("div", { className: "row waiting" }, bar, cancel));
    return { signal, onProgress: (share) => (bar.value = share) };
  };
  return { element, show, fail, wait };
}

/** A dialog over the page, which is gone once it is closed. @param {string} title @param {Child[]} children */
export function showDialog(title, ...children) {
  const close = button("✕", () => dialog.close(), "square");
  close.ariaLabel = say("close");
  const heading = html("div", { className: "heading" }, html("h2", {}, title), close);
  const dialog = html("dialog", { ariaLabel: title }, html("div", { className: "panel" }, heading, ...children));
  dialog.onclose = () => dialog.remove();
  // Only the backdrop is the dialog itself.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  return dialog;
}
