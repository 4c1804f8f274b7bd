// Draws the player's marks on the board, place by place, with the looks that the library sent along with the puzzle.

import { group, shapes } from "../board/drawing.js";
import { fill, svg } from "../dom.js";
import { preferences } from "../storage.js";
import { say } from "../words.js";
import { pencilMarks, writingRoom } from "./pencil.js";

/** @import { Board } from "../board/board.js" */
/** @import { Moves } from "./moves.js" */

export const COLOURS = ["#f9a8a8", "#fcc98a", "#f7ea7e", "#aee39a", "#8fdde3", "#a9c4fb", "#cfb2f5", "#f6b3dd", "#c9ccd2"];

export class Marks {
  /** For each cell, the choices that the library leaves. @type {Map<Place, number[]>} */
  #candidates = new Map();
  /** @type {Map<Place, SVGElement[]>} */
  #drawn = new Map();
  #consequences = [group(), group()];

  /** @param {Board} board @param {Moves} moves */
  constructor(board, moves) {
    this.board = board;
    this.moves = moves;
    this.game = moves.game;
    this.view = moves.view;
    this.looks = this.view.looks.map((look) => look.map((drawing) => group(shapes(drawing))));
    this.roomIn = writingRoom(this.view);
    fill(board.fills, this.#consequences[0]);
    fill(board.figures, this.#consequences[1]);
    this.redrawAll();
  }

  redrawAll() {
    this.view.places.forEach((place) => this.#redraw(place));
  }

  /** @param {string[]} keys Those of the sheet that have changed. */
  update(keys) {
    const places = new Set(keys.map((key) => this.moves.placeOf(key.slice(key.lastIndexOf(" ") + 1))));
    places.forEach((place) => place && this.#redraw(place));
  }

  /** Shows what follows from the marks. @param {Library.ReviewReport} review */
  follow({ consequences, candidates }) {
    const [all, fills] = [consequences ? shapes(consequences) : [], consequences?.strata?.fills ?? 0];
    fill(this.#consequences[0], group(all.slice(0, fills)));
    fill(this.#consequences[1], group(all.slice(fills)));
    candidates.forEach((choices, index) => {
      const place = this.view.places[index];
      const isSame = String(this.#candidates.get(place)) === String(choices);
      this.#candidates.set(place, choices);
      if (!isSame) this.#redraw(place);
    });
  }

  /** The label of a place's entry, or of what is given there. @param {Place} place */
  labelAt(place) {
    return place.choices > 0 ? this.moves.choices(place)[this.moves.chosen(place)]?.label : this.#ownText(place);
  }

  /** The shapes of a place's entry, or else the puzzle's own. @param {Place} place */
  shownAt(place) {
    return this.moves.chosen(place) < 0 ? this.board.shapesOf("place", place.name) : (this.#drawn.get(place) ?? []);
  }

  /** @param {Place} place */
  #ownText({ name }) {
    return this.board.shapesOf("place", name).flatMap((shape) => shape.textContent || []).join(" ");
  }

  /** @param {Place} place @returns {Pencilled} */
  #pencilled(place) {
    const [{ game }, { name }, labels] = [this, place, this.moves.choices(place).map((it) => it.label)];
    const own = (/** @type {MarkKind} */ kind) => labels.filter((label) => game.list(kind, name).includes(label));
    const left = this.#candidates.get(place)?.map((choice) => labels[choice]);
    if (preferences.showsCandidates) {
      return { labels, leftOpen: (left ?? []).filter((label) => !own("struck").includes(label)), corner: [], centre: [], ruledOut: [], clashing: [] };
    }
    // A cell that has just lost its number has no candidates until the next review.
    const clashing = preferences.showsConflicts && left?.length ? labels.filter((label) => !left.includes(label)) : [];
    const ruledOut = labels.filter((label) => game.get("noted", `${name}-${label}`) !== undefined);
    return { labels, leftOpen: [], corner: own("corner"), centre: own("centre"), ruledOut, clashing };
  }

  /** @param {Place} place */
  #redraw(place) {
    const [{ board, game, moves }, { name, bounds: [x, y, width, height], holds }] = [this, place];
    const [chosen, below, above] = [moves.chosen(place), /** @type {SVGElement[]} */ ([]), /** @type {SVGElement[]} */ ([])];
    const colours = game.list("colour", name).sort();
    const inset = this.view.drawings[0].strata?.inset ?? 0;
    const stripe = (width - 2 * inset) / colours.length;
    below.push(...colours.map((it, at) => svg("rect", { x: x + inset + at * stripe, y: y + inset, width: stripe, height: height - 2 * inset, fill: COLOURS[Number(it)], class: "colour" })));
    const isFill = Boolean(this.view.looks[place.look]?.[chosen]?.strata?.fills);
    let words = "";
    if (chosen >= 0) {
      const stamp = /** @type {SVGElement} */ (this.looks[place.look][chosen].cloneNode(true));
      stamp.setAttribute("transform", `translate(${x} ${y})`);
      stamp.setAttribute("class", game.get("before", `mark ${name}`) === undefined ? "entry" : "entry trial");
      (isFill ? below : above).push(stamp);
    } else if (place.choices > 0 && this.view.layers[place.layer].input === "type") {
      const pencilled = this.#pencilled(place);
      above.push(...pencilMarks(pencilled, this.roomIn(place)));
      const kinds = /** @type {const} */ (["corner", "centre", "leftOpen", "ruledOut"]).filter((kind) => pencilled[kind].length > 0);
      words = kinds.map((kind) => `, ${say(kind)} ${pencilled[kind].join(" ")}`).join("");
    }
    this.#drawn.get(place)?.forEach((it) => it.remove());
    this.#drawn.set(place, [...below, ...above]);
    board.fills.append(...below);
    board.figures.append(...above);
    for (const shape of board.shapesOf("place", name)) {
      shape.classList.toggle("on-dark", isFill);
      shape.classList.toggle("taken", holds === true && chosen >= 0);
    }
    // Where a piece lies at first, an entry takes it away.
    const shown = moves.choices(place)[holds ? -1 - chosen : chosen]?.label ?? say("blank");
    const colourWords = colours.length > 0 ? `${say("colour")} ${colours.map((it) => Number(it) + 1).join(" ")}` : "";
    board.describe(place, [this.#ownText(place), place.choices > 0 && shown + words, colourWords].filter(Boolean).join(", "));
  }
}
