// Lays out the pencil marks of a cell, clear of the puzzle's own writing.

import { CELL } from "../board/drawing.js";
import { svg } from "../dom.js";

/** @typedef {[left: number, top: number, width: number, height: number]} Room */

/** It keeps the marks clear of cages and of dots on edges. */
const MARGIN = 0.12 * CELL;
/** The order in which corner marks fill a cell, as a column and a row of three. */
const CORNERS = [[0, 0], [2, 0], [0, 2], [2, 2], [1, 0], [1, 2], [0, 1], [2, 1]];
/** The width of a character, as a share of its height. */
const ADVANCE = 0.64;

/** Gives the room that each cell has for marks. It starts below any small text of the puzzle, such as a cage's sum. @param {View} view */
export function writingRoom({ drawings: [{ elements, strata }] }) {
  const inset = Math.max(MARGIN, (strata?.inset ?? 0) + 2);
  const texts = elements.filter((it) => it.text).map(({ attributes }) => [Number(attributes.x), Number(attributes.y)]);
  /** @type {Map<Place, Room>} */
  const known = new Map();
  return (/** @type {Place} */ place) => {
    const [left, top, side] = place.bounds;
    const isAbove = (/** @type {number[]} */ [x, y]) => x > left && x < left + 0.9 * side && y > top + inset && y < top + 0.45 * side;
    if (!known.has(place)) {
      const start = Math.max(top + inset, ...texts.filter(isAbove).map(([, baseline]) => baseline + 1));
      known.set(place, [left + inset, start, side - 2 * inset, top + side - inset - start]);
    }
    return /** @type {Room} */ (known.get(place));
  };
}

/** @param {Pencilled} pencilled @param {Room} room */
export function pencilMarks({ labels, leftOpen, corner, centre, ruledOut, clashing }, [left, top, width, height]) {
  const longest = labels[labels.length - 1].length;
  /** In the middle of one field of a table that fills the room. @param {string} label @param {number[]} field @param {number[]} fields @param {string} className */
  function write(label, [column, row], [columns, rows], className) {
    const size = Math.min(0.28 * CELL, (1.05 * height) / rows, width / columns / longest / ADVANCE, 0.36 * width);
    const [x, y] = [left + (width * (column + 0.5)) / columns, top + (height * (row + 0.5)) / rows + 0.36 * size];
    return svg("text", { x, y, "font-size": size, class: `pencil ${className || (clashing.includes(label) ? "clashing" : "")}` }, label);
  }
  /** Each label has its own field. @param {string} label @param {string} className */
  function inOwnField(label, className) {
    const [columns, at] = [Math.max(3, Math.ceil(Math.sqrt(labels.length))), labels.indexOf(label)];
    return write(label, [at % columns, Math.floor(at / columns)], [columns, Math.max(2, Math.ceil(labels.length / columns))], className);
  }
  const middle = labels.filter((label) => centre.includes(label) || ruledOut.includes(label));
  const perLine = longest > 1 ? 3 : 5;
  const lines = Math.ceil(middle.length / perLine);
  const columns = Math.max(longest > 1 ? 2.4 : 4.2, Math.ceil(middle.length / lines) * (longest > 1 ? 1.2 : 1));
  const rows = corner.length > 0 ? lines + 2 : Math.max(2, lines);
  const centred = middle.map((label, at) => {
    const full = Math.ceil(middle.length / lines);
    const [line, spacing] = [Math.floor(at / full), longest > 1 ? 1.2 : 1];
    const column = (columns - 1) / 2 + ((at % full) - (Math.min(full, middle.length - line * full) - 1) / 2) * spacing;
    return write(label, [column, (rows - lines) / 2 + line], [columns, rows], ruledOut.includes(label) ? "struck" : "");
  });
  const fields = CORNERS.slice(0, corner.length).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const cornered = corner.map((label, at) => (corner.length > CORNERS.length ? inOwnField(label, "") : write(label, fields[at], [3, 3], "")));
  return [...leftOpen.map((label) => inOwnField(label, "automatic")), ...cornered, ...centred];
}
