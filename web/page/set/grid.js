// The spots of a setter's grid: where they lie, and which of them touch.

import { CELL } from "../board/drawing.js";
import { centre, distance, placeAt } from "../board/places.js";

/** @param {string} edge */
export const cellsAt = (edge) => edge.split("-");

/** @type {Point[]} */
const SLANTS = [[1, 1], [-1, 1], [1, -1], [-1, -1]];

export class Grid {
  /** @param {Spot[]} spots @param {Point} shift Room that is added above and to the left of the drawing. */
  constructor(spots, [right, down] = [0, 0]) {
    /** @type {(Place & {sort: string})[]} */
    this.places = spots.map(({ name, sort, bounds: [x, y, width, height] }) => {
      return { name, sort, subject: name, bounds: [x + right, y + down, width, height], is_cell: sort === "cell", layer: 0, choices: 0, look: 0 };
    });
    this.cells = this.ofSort("cell");
    this.edges = this.ofSort("edge");
    if (this.ofSort("outside").length > 0) this.places.push(...SLANTS.map((slant) => this.#tip(slant)));
    this.named = new Map(this.places.map((place) => [place.name, place]));
  }

  /** The slot beyond a corner of the grid, from which a long diagonal starts. @param {Point} slant @returns {Place & {sort: string}} */
  #tip([right, down]) {
    const [first, last, side] = [this.cells[0], this.cells[this.cells.length - 1], 0.9 * CELL];
    const [x, y] = [right, down].map((way, axis) => (way > 0 ? first.bounds[axis] - side : last.bounds[axis] + CELL));
    const name = `${down > 0 ? "top" : "bottom"}-${right > 0 ? "left" : "right"}`;
    return { ...first, name, subject: name, sort: "tip", is_cell: false, bounds: [x, y, side, side] };
  }

  /** Each is a slot outside the grid, and then the cells that it points along. The longest come first. */
  diagonals() {
    const [[left, top], [right, bottom]] = [centre(this.cells[0]), centre(this.cells[this.cells.length - 1])];
    const cells = new Map(this.cells.map((it) => [String(centre(it)), it.name]));
    /** A margin may be of any width. @param {number} at @param {number} least @param {number} most */
    const snapped = (at, least, most) => (at < least - 1 ? least - CELL : at > most + 1 ? most + CELL : at);
    const paths = this.ofSort("heading", "outside", "tip").flatMap((slot) =>
      SLANTS.map(([across, down]) => {
        const [[x, y], path] = [centre(slot), [slot.name]];
        const next = () => cells.get(String([snapped(x, left, right) + path.length * across * CELL, snapped(y, top, bottom) + path.length * down * CELL]));
        for (let cell = next(); cell; cell = next()) path.push(cell);
        return path;
      }),
    );
    return paths.filter((path) => path.length > 1).sort((a, b) => b.length - a.length);
  }

  /** Whether cells hang together by their sides. @param {string[]} names */
  isJoined(names) {
    const all = this.find([...new Set(names)]);
    const reached = new Set(all.slice(0, 1));
    for (const cell of reached) all.forEach((it) => distance(centre(it), centre(cell)) < CELL + 1 && reached.add(it));
    return reached.size === all.length;
  }

  /** @param {string[]} sorts */
  ofSort(...sorts) {
    return this.places.filter(({ sort }) => sorts.includes(sort));
  }

  /** @param {string[]} names */
  find(names) {
    return names.flatMap((name) => this.named.get(name) ?? []);
  }

  /** The edge between two cells, if they share one. @param {string[]} cells */
  edgeOf([first, second]) {
    return this.find([`${first}-${second}`, `${second}-${first}`]).at(0);
  }

  /** The nearest point at which the grid's lines meet. @param {Point} point @returns {Point} */
  crossing([x, y]) {
    const [left, top] = this.cells[0].bounds;
    return [left + CELL * Math.round((x - left) / CELL), top + CELL * Math.round((y - top) / CELL)];
  }

  /** The edge that joins two crossings. @param {Point} from @param {Point} to */
  edgeAlong(from, to) {
    return Math.abs(distance(from, to) - CELL) < 1 ? placeAt(this.edges, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]) : undefined;
  }

  /** The cells that can be reached from one without crossing a border. @param {string} first @param {Set<string>} borders */
  regionOf(first, borders) {
    const [joined, region] = [new Map(this.cells.map(({ name }) => [name, /** @type {string[]} */ ([])])), new Set([first])];
    for (const { name } of this.edges) if (!borders.has(name)) cellsAt(name).forEach((cell, _, pair) => joined.get(cell)?.push(...pair));
    // A set's iterator also visits what is added on the way.
    for (const cell of region) joined.get(cell)?.forEach((it) => region.add(it));
    return region;
  }

  /** An SVG path round some cells, `inset` inside their edge. @param {string[]} names @param {number} inset */
  outline(names, inset) {
    const middles = this.find(names).map(centre);
    const taken = new Set(middles.map(String));
    const sides = middles.flatMap(([x, y]) =>
      [[1, 0], [-1, 0], [0, 1], [0, -1]].map(([right, down]) => {
        /** @param {number} out @param {number} along */
        const at = (out, along) => [x + right * out + down * along, y + down * out + right * along];
        /** @param {number} out @param {number} along */
        const has = (out, along) => taken.has(String(at(out * CELL, along * CELL)));
        /** An end stops short at an outer corner, and overshoots at an inner one. @param {number} way */
        const end = (way) => at(CELL / 2 - inset, way * (CELL / 2 + (has(0, way) ? Number(has(1, way)) * inset : -inset)));
        return has(1, 0) ? "" : `M${end(-1)}L${end(1)}`;
      }),
    );
    return sides.join("");
  }
}
