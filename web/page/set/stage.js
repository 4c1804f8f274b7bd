// The board as a setter sees it: the places of the tool in hand, and marks on the pieces.

import { Board } from "../board/board.js";
import { CELL, group } from "../board/drawing.js";
import { centre, distance, placeAt } from "../board/places.js";
import { fill, svg } from "../dom.js";
import { Grid } from "./grid.js";

/** The page's own tools. */
export const [SELECT, ERASE] = ["select", "erase"];

/** The sorts of spot that a gesture is made on, if those are not cells. @type {Partial<Record<Library.Gesture, string[]>>} */
const SORTS = { edge: ["edge"], borders: ["edge"], corner: ["corner"], heading: ["heading"], outside: ["heading", "outside"], diagonal: ["heading", "outside", "tip"] };

/** @param {Tool | undefined} tool */
export const sortsOf = (tool) => (tool && SORTS[tool.gesture]) ?? ["cell"];

/** It is kept while other screens are shown, and when the language changes. */
let lastTool = "";

export class Stage {
  board = new Board();
  grid = new Grid([]);
  toolName = lastTool;
  /** @type {View | undefined} */
  view;
  /** The places that the cursor can go to. @type {Place[]} */
  reach = [];
  /** A solution or the candidates, in place of the puzzle's own. @type {Drawing[] | undefined} */
  #drawings;
  /** @type {Point} */
  #shift = [0, 0];
  /** @type {Map<string, SVGElement>} */
  #layers = new Map(["slots", "pointed", "selection"].map((name) => [name, group()]));

  get setting() {
    return this.view?.setting ?? undefined;
  }

  get tool() {
    return this.toolNamed(this.toolName);
  }

  /** The one that is meant by typing in a cell while no other is in hand. */
  get numberTool() {
    return this.setting?.tools.find(({ gesture, value, keys }) => gesture === "cells" && value !== "none" && keys.includes("1"));
  }

  /** @param {string} name */
  toolNamed(name) {
    return this.setting?.tools.find((tool) => tool.name === name);
  }

  /** @param {View | undefined} view @param {Drawing[]} [drawings] */
  show(view, drawings) {
    [this.view, this.#drawings] = [view, drawings];
    const isKnown = this.tool || [SELECT, ERASE].includes(this.toolName);
    if (this.setting && !isKnown) this.toolName = this.setting.tools[0].name;
    this.#open();
  }

  /** @param {string} name */
  choose(name) {
    if (name === this.toolName) return;
    lastTool = this.toolName = name;
    this.#open();
  }

  #open() {
    const { view, setting, board, tool } = this;
    this.#layers.forEach((layer) => fill(layer));
    fill(board.overlay, ...this.#layers.values());
    if (!view) return board.close();
    const [first, ...others] = this.#drawings ?? view.drawings;
    if (!setting) return board.open({ ...view, drawings: [first, ...others] });
    // Where many tools could use the margin, it takes room only while one of them is in hand.
    const outer = setting.tools.filter((it) => sortsOf(it).includes("heading"));
    const isWide = outer.length === 1 || outer.some((it) => it === tool);
    const all = setting.spots.filter(({ sort }) => isWide || sort === "cell").map(({ bounds }) => bounds);
    const [right, down] = (this.#shift = [Math.max(0, ...all.map(([x]) => -x)), Math.max(0, ...all.map(([, y]) => -y))]);
    const width = right + Math.max(first.width, ...all.map(([x, , length]) => x + length));
    const height = down + Math.max(first.height, ...all.map(([, y, , length]) => y + length));
    const transform = `translate(${right} ${down})`;
    const elements = first.elements.map((it) => (right + down > 0 ? { ...it, attributes: { ...it.attributes, transform } } : it));

    const grid = (this.grid = new Grid(setting.spots, this.#shift));
    const taken = new Set(setting.pieces.flatMap(({ at }) => at));
    this.reach = tool ? grid.ofSort(...sortsOf(tool)) : grid.places.filter((it) => it.is_cell || taken.has(it.name));
    const [reach, places] = [new Set(this.reach), [...new Set([...grid.cells, ...this.reach])]];
    if (!this.reach.some(({ name }) => name === board.cursor?.name)) board.cursor = undefined;
    board.open({ ...view, drawings: [{ ...first, width, height, elements }, ...others], places }, (place) => reach.has(place));
    for (const { tool: name, value, at } of setting.pieces.filter((it) => it.at.length === 1)) {
      grid.find(at).forEach((place) => board.describe(place, `${this.toolNamed(name)?.label} ${value}`.trim()));
    }
    const slots = grid.ofSort("heading", "outside", "tip").filter((it) => isWide && !taken.has(it.name) && (it.sort !== "tip" || reach.has(it)));
    // A picture lists below the grid what would look like another clue, but its setter must see it in its place.
    const unseen = setting.pieces.filter(({ clue, tool }) => !this.#drawings && this.toolNamed(tool)?.gesture === "outside" && board.shapesOf("clue", clue).length === 0);
    const labels = unseen.flatMap(({ at, value }) => grid.find(at).map(centre).map(([x, y]) => svg("text", { x, y, class: "unseen" }, value)));
    this.draw("slots", [...slots.map(({ name }) => this.halo([name], "slot")), ...labels]);
  }

  /** @param {"slots" | "pointed" | "selection"} layer @param {SVGElement[]} shapes */
  draw(layer, shapes) {
    this.#layers.get(layer)?.replaceChildren(group(shapes));
  }

  /** A mark that follows a line, and goes round anything else. @param {string[]} names @param {string} className @param {Library.Gesture} [gesture] */
  halo(names, className, gesture) {
    const [places, style] = [this.grid.find(names), { class: `halo ${className}`, "data-at": names.join(" ") }];
    if (gesture === "line" && places.length > 1) return svg("polyline", { ...style, points: places.map(centre).join(" ") });
    if (places.length !== 1) return svg("path", { ...style, d: this.grid.outline(names, className === "spare" ? 0 : 3) });
    const [x, y, width, height] = places[0].bounds;
    const [inset, rx] = ["edge", "corner"].includes(places[0].sort) ? [-2, CELL] : [4, className === "spare" ? CELL / 2 : 6];
    return svg("rect", { ...style, x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset, rx });
  }

  /** A wash over some cells. @param {string[]} names @param {string} className */
  wash(names, className) {
    const squares = this.grid.find(names).map(({ bounds: [x, y] }) => `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`);
    return svg("path", { class: `wash ${className}`, d: squares.join(""), "data-at": names.join(" ") });
  }

  /** @param {string[]} edges @param {string} className */
  borders(edges, className) {
    const lines = this.grid.find(edges).map((edge) => {
      const [[x, y], [cell]] = [centre(edge), this.grid.find(edge.name.split("-"))];
      return centre(cell)[0] < x - 1 ? `M${x} ${y - CELL / 2}v${CELL}` : `M${x - CELL / 2} ${y}h${CELL}`;
    });
    return svg("path", { class: `border ${className}`, d: lines.join("") });
  }

  /** The pieces under a point, the likeliest first: one whose words are there, one on a small spot, and then those of the cell. @param {Point} point */
  piecesAt(point) {
    const [{ grid }, [x, y]] = [this, [point[0] - this.#shift[0], point[1] - this.#shift[1]]];
    const [cell, small] = [placeAt(grid.ofSort("cell", "heading", "outside"), point), grid.ofSort("edge", "corner").filter((it) => placeAt([it], point))];
    const isCentral = cell && distance(centre(cell), point) < 0.33 * CELL;
    /** @param {SVGElement} shape */
    function isWordsHere(shape) {
      const box = shape instanceof SVGTextElement && shape.getBBox();
      return box && Math.abs(box.x + box.width / 2 - x) < box.width / 2 + 4 && Math.abs(box.y + box.height / 2 - y) < box.height / 2 + 2;
    }
    /** @param {Piece} piece */
    const rank = ({ clue, tool, at }) => {
      if (this.board.shapesOf("clue", clue).some(isWordsHere)) return 0;
      if (small.some(({ name }) => at.includes(name))) return 1;
      if (!cell || !at.includes(cell.name)) return Infinity;
      return this.toolNamed(tool)?.gesture === "area" ? (isCentral ? 4 : 1.5) : 1 + Math.min(at.length, 2);
    };
    const ranked = (this.setting?.pieces ?? []).map((piece) => ({ piece, rank: rank(piece) }));
    return ranked.filter((it) => it.rank < Infinity).sort((a, b) => a.rank - b.rank).map((it) => it.piece);
  }
}
