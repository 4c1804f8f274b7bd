// Turns the library's drawings into SVG.

import { svg } from "../dom.js";

/** The side of a cell, in a drawing's units. */
export const CELL = 50;
/** What every shape inherits. */
export const PEN = { fill: "none", "font-family": "'DejaVu Sans', Verdana, sans-serif" };

/** @param {Pick<Drawing, "elements">} drawing */
export function shapes({ elements }) {
  return elements.map(({ tag, attributes, text }) => svg(tag, attributes, text));
}

/** @param {SVGElement[]} members @param {Record<string, string | number>} attributes */
export function group(members = [], attributes = {}) {
  const element = svg("g", { "aria-hidden": "true", ...attributes });
  members.forEach((member) => element.append(member));
  return element;
}

/** @param {Drawing} drawing */
export function picture(drawing) {
  return svg("svg", { viewBox: `0 0 ${drawing.width} ${drawing.height}` }, group(shapes(drawing), PEN));
}
