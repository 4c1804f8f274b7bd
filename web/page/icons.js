// Small pictures for buttons. They are strokes on a square of 24, in the colour of the text.

import { html, svg } from "./dom.js";

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h11v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  close: "M6 6l12 12M18 6 6 18",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  pause: "M8 5v14M16 5v14",
  games: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  more: "M4 7h16M4 12h16M4 17h16",
  many: "M4 4h10v10H4zM10 17v3h10V10h-3",
  select: "M6 3v15l4-4 3 7 3-1-3-7h6z",
  rubber: "M9 20 3 14 13 4l8 8-8 8zM8 9l8 8M9 20h12",
  grid: "M4 4h16v16H4zM8 12l3 3 5-6",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  theme: "M12 3a9 9 0 1 0 9 9 7 7 0 0 1-9-9z",
};

/** @typedef {keyof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}

/** The label is its name for a screen reader, and its tooltip. @param {IconName} name @param {string} label @param {() => unknown} onclick */
export function iconButton(name, label, onclick) {
  return html("button", { type: "button", className: "square", title: label, ariaLabel: label, onclick }, icon(name));
}
