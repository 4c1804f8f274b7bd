// Draws the view that the library describes, and finds the places that a pointer or an arrow key means.

import { fill, html, svg } from "../dom.js";
import { choicesAt } from "../play/game.js";
import { say } from "../words.js";

const CELL = 50;
/** A tap may miss a thin place, such as an edge, by so much. */
const SLACK = 14;
/** A stroke is sampled at this distance. */
const STRIDE = 8;
const FONT = "'DejaVu Sans', Verdana, sans-serif";

/** @param {Place} place */
const centre = ({ bounds: [x, y, width, height] }) => [x + width / 2, y + height / 2];

/** @param {Drawing} drawing */
function shapes({ elements }) {
  const group = svg("g", { fill: "none", "font-family": FONT, "aria-hidden": "true" });
  for (const { tag, attributes, text } of elements) group.append(svg(tag, attributes, text ?? ""));
  return group;
}

/** @param {Drawing} drawing */
export function picture(drawing) {
  return svg("svg", { viewBox: `0 0 ${drawing.width} ${drawing.height}` }, shapes(drawing));
}

/**
 * Each label has its own spot in the cell. One that a hint has ruled out is struck through.
 * @param {Choice[]} choices @param {Place} place @param {string[]} labels @param {string[]} noted
 */
function pencilMarks(choices, { name, bounds: [x, y, width] }, labels, noted) {
  const across = Math.max(3, Math.ceil(Math.sqrt(choices.length)));
  const step = (0.64 * width) / across;
  return choices.flatMap(({ label }, index) => {
    const left = x + 0.18 * width + step * ((index % across) + 0.5);
    const top = y + 0.26 * width + step * (Math.floor(index / across) + 0.85);
    const style = { "font-size": step * 1.05, fill: "#4a5160", "text-anchor": "middle" };
    const isStruck = noted.includes(`${name}-${label}`);
    const text = svg("text", { x: left, y: top, class: isStruck ? "struck" : "", ...style }, label);
    return isStruck || labels.includes(label) ? [text] : [];
  });
}

export class Board {
  element = html("div", { className: "board" });
  /** @type {Map<Place, SVGElement>} */
  #targets = new Map();
  #canvas = svg("svg", {});
  /** Given cells can then be selected too, so that the arrow keys go straight. */
  #hasOnlyCells = true;
  #pencil = svg("g", {});
  /** @type {string[]} */
  #traced = [];
  /** @type {Place | undefined} */
  selected;

  /**
   * Starts on another puzzle. While one is edited, each of its places can be selected, and the selection stays.
   * @param {View} view @param {"shown" | "played" | "edited"} mode
   */
  open(view, mode) {
    const [pictures, hadFocus] = [view.drawings.map(picture), this.element.contains(document.activeElement)];
    const places = mode === "edited" ? view.places.map((place) => ({ ...place, choices: Number(place.is_cell) })) : view.places;
    this.#targets = new Map(
      places.map((place) => {
        const [x, y, width, height] = place.bounds;
        const role = mode !== "shown" && place.choices > 0 ? { role: "button", tabindex: -1 } : undefined;
        const attributes = { x, y, width, height, rx: 3, class: "place", "aria-label": place.name };
        return [place, svg("rect", { ...attributes, ...role })];
      }),
    );
    this.#hasOnlyCells = places.every((place) => place.is_cell || place.choices === 0);
    const targets = svg("g", {});
    this.#targets.forEach((target) => targets.append(target));
    this.#canvas = pictures[0];
    this.#canvas.append(this.#pencil, targets);
    for (const it of pictures) {
      it.setAttribute("role", mode === "shown" ? "img" : "group");
      it.setAttribute("aria-label", view.title);
    }
    const inputs = { shown: [], played: view.layers.map((layer) => layer.input), edited: ["drag"] }[mode];
    this.element.className = ["board", ...inputs].join(" ");
    fill(this.element, ...pictures);
    const same = places.find((place) => place.name === this.selected?.name) ?? places[0];
    this.select({ shown: undefined, played: this.#free()[0], edited: same }[mode], mode === "played" || hadFocus);
    this.trace(this.#traced);
  }

  /** Shows the same puzzle with other entries. The places stay, and so does the focus. @param {View} view @param {Position} position */
  update(view, { marks, pencil, noted }) {
    this.#canvas.firstChild?.replaceWith(shapes(view.drawings[0]));
    fill(this.#pencil);
    for (const place of this.#free()) {
      const choice = choicesAt(view, place).find(({ suffix }) => suffix === marks[place.name]);
      const labels = choice ? [] : (pencil[place.name] ?? []);
      const pencilled = labels.length > 0 ? `, ${say("pencil")} ${labels.join(" ")}` : "";
      const label = `${place.name}: ${choice?.label ?? say("blank")}${pencilled}`;
      this.#targets.get(place)?.setAttribute("aria-label", label);
      const { input, choices } = view.layers[place.layer];
      if (input === "type" && !choice) this.#pencil.append(...pencilMarks(choices, place, labels, noted));
    }
  }

  /** @param {"hinted" | "wrong"} kind @param {(place: Place) => boolean} isMarked */
  highlight(kind, isMarked = () => false) {
    this.#targets.forEach((target, place) => {
      target.classList.remove("hinted", "wrong");
      target.classList.toggle(kind, isMarked(place));
    });
  }

  /** Marks the places of a setter's stroke. @param {string[]} names */
  trace(names) {
    this.#traced = names;
    this.#targets.forEach((target, place) => target.classList.toggle("traced", names.includes(place.name)));
  }

  /** @param {Place | undefined} place */
  select(place, takesFocus = true) {
    const [old, target] = [this.selected, place].map((it) => it && this.#targets.get(it));
    old?.classList.remove("selected");
    old?.setAttribute("tabindex", "-1");
    target?.classList.add("selected");
    target?.setAttribute("tabindex", "0");
    if (takesFocus) target?.focus({ preventScroll: true });
    this.selected = place;
  }

  /** Selects the nearest place in a direction, by preference in the same line. @param {number[]} direction */
  move([right, down]) {
    if (!this.selected) return;
    const [x, y] = centre(this.selected);
    const found = this.#nearest((place) => {
      const [toX, toY] = centre(place);
      const ahead = (toX - x) * right + (toY - y) * down;
      return ahead > 1 ? ahead + 0.9 * Math.abs((toX - x) * down + (toY - y) * right) : Infinity;
    });
    if (found) this.select(found);
  }

  /** @param {MouseEvent} event @returns {Point} */
  pointOf(event) {
    const matrix = /** @type {SVGSVGElement} */ (this.#canvas).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    return [x, y];
  }

  /** The place that a tap means. @param {Point} point */
  placeNear(point) {
    return this.#placeAt(point, this.#hasOnlyCells ? 0 : SLACK);
  }

  /**
   * The places that take entries along a straight line. A quick pointer reports few points.
   * @param {Point} from @param {Point} to @param {(place: Place) => boolean} isWanted
   */
  placesBetween([x, y], [toX, toY], isWanted) {
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) / STRIDE) || 1;
    const places = Array.from({ length: steps }, (_, step) => {
      const share = (step + 1) / steps;
      return this.#placeAt([x + (toX - x) * share, y + (toY - y) * share], 0, isWanted);
    });
    return [...new Set(places)].flatMap((place) => (place?.choices ? [place] : []));
  }

  /**
   * The cells from the selected one to that of `point`, in steps that a king could make. Only the middle of a cell
   * counts, so that a diagonal stroke misses the corners that it passes.
   * @param {Point} point
   */
  placesTowards(point) {
    const end = this.#placeAt(point, 0);
    if (!end || !this.selected) return [];
    const [[x, y], [toX, toY]] = [centre(this.selected), centre(end)];
    const isInMiddle = Math.hypot(point[0] - toX, point[1] - toY) < 0.42 * CELL;
    const steps = isInMiddle ? Math.round(Math.max(Math.abs(toX - x), Math.abs(toY - y)) / CELL) : 0;
    const shares = Array.from({ length: steps }, (_, step) => (step + 1) / steps);
    return shares.flatMap((share) => this.#placeAt([x + (toX - x) * share, y + (toY - y) * share], 1) ?? []);
  }

  /** @param {Point} point @param {number} slack How far from a place it may be. @param {(place: Place) => boolean} isWanted */
  #placeAt([x, y], slack, isWanted = () => true) {
    return this.#nearest((place) => {
      if (!isWanted(place)) return Infinity;
      const [[middleX, middleY], [, , width, height]] = [centre(place), place.bounds];
      const [across, down] = [Math.abs(x - middleX), Math.abs(y - middleY)];
      const gap = Math.hypot(Math.max(0, across - width / 2), Math.max(0, down - height / 2));
      // Where two places cross, the one whose middle is nearer has the point.
      return gap <= slack ? gap + Math.hypot(across, down) / 1000 : Infinity;
    });
  }

  #free() {
    return [...this.#targets.keys()].filter((place) => place.choices > 0);
  }

  /** @param {(place: Place) => number} distance */
  #nearest(distance) {
    const selectable = this.#hasOnlyCells ? [...this.#targets.keys()].filter((place) => place.is_cell) : this.#free();
    const near = selectable.filter((place) => distance(place) < Infinity);
    return near.sort((a, b) => distance(a) - distance(b)).at(0);
  }
}
