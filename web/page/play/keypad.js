// The buttons that enter marks: numbers with their modes, or a brush for each kind of mark.

import { PEN, group, shapes } from "../board/drawing.js";
import { button, html, svg } from "../dom.js";
import { iconButton } from "../icons.js";
import { say } from "../words.js";
import { COLOURS } from "./marks.js";

/** @import { Selection } from "./selection.js" */

export const MODES = /** @type {const} */ (["number", "corner", "centre", "colour"]);
/** Those of the colours that a brush has. */
const BRUSH_COLOURS = [2, 3];

/** @param {Table} table @param {Selection} selection */
export function numberPad({ seat }, selection) {
  const keys = selection.choices.map(({ label }, choice) => button(label, () => selection.write(choice, seat.mode)));
  keys.forEach((key, at) => key.style.setProperty("--colour", COLOURS[at] ?? "none"));
  const pad = html("div", { className: "keypad" }, ...keys, iconButton("erase", say("erase"), () => selection.erase(seat.mode)));
  const count = pad.children.length;
  pad.style.setProperty("--keys", String(count));
  pad.style.setProperty("--columns", String(count <= 7 ? count : Math.min(10, Math.ceil(count / 2))));
  const modes = MODES.map((mode) => button(say(mode === "number" && selection.hasLetters ? "letter" : mode), () => setMode(mode)));
  const many = iconButton("many", say("many"), () => (many.ariaPressed = String((seat.isAdding = !seat.isAdding))));
  many.ariaPressed = String(seat.isAdding);

  /** @param {Mode} mode */
  function setMode(mode) {
    pad.dataset.mode = seat.mode = mode;
    modes.forEach((it, at) => (it.ariaPressed = String(MODES[at] === mode)));
    keys.forEach((key, at) => (key.disabled = mode === "colour" && at >= COLOURS.length));
  }
  setMode(seat.mode);
  return { elements: [pad, html("div", { className: "modes" }, ...modes, many)], setMode };
}

/** Each shows the mark that it makes. A board without cells needs none. @param {Table} table */
export function brushes({ seat, view }) {
  if (!view.places.some((place) => place.is_cell)) return undefined;
  /** @param {Place} place @param {number} choice */
  function sample({ bounds: [, , width, height], look }, choice) {
    const side = Math.max(width, height);
    const viewBox = [(width - side) / 2, (height - side) / 2, side, side].join(" ");
    return svg("svg", { viewBox }, group(shapes(view.looks[look][choice]), PEN));
  }
  const marks = view.layers.flatMap(({ choices }, layer) => {
    const own = view.places.filter((place) => place.layer === layer && place.choices > 0);
    const place = own.sort((a, b) => a.bounds[2] + a.bounds[3] - b.bounds[2] - b.bounds[3])[0];
    /** Several layers each have a cross. @param {string} label @param {number} choice */
    const named = (label, choice) => (view.layers.length > 1 && choice > 0 ? `${choices[0].label}: ${label}` : label);
    return place ? choices.map(({ label }, choice) => ({ brush: { layer, choice }, label: named(label, choice), face: sample(place, choice) })) : [];
  });
  const colours = BRUSH_COLOURS.map((at) => {
    const face = svg("svg", { viewBox: "0 0 1 1" }, svg("rect", { width: 1, height: 1, fill: COLOURS[at] }));
    return { brush: { colour: String(at) }, label: `${say("colour")} ${at + 1}`, face };
  });
  const all = [{ brush: {}, label: say("inTurn"), face: say("inTurn") }, ...marks, ...colours];
  const buttons = all.map(({ brush, label, face }) => html("button", { type: "button", title: label, ariaLabel: label, onclick: () => take(brush) }, face));
  /** @param {Brush} brush */
  function take(brush) {
    seat.brush = brush;
    buttons.forEach((it, at) => (it.ariaPressed = String(JSON.stringify(all[at].brush) === JSON.stringify(brush))));
  }
  take(seat.brush);
  return html("div", { className: "brushes" }, ...buttons);
}
