// Shows the view that the library describes, with a cursor, marks on its places, and room for a screen's own shapes.

import { fill, html, svg } from "../dom.js";
import { iconButton } from "../icons.js";
import { say } from "../words.js";
import { CELL, PEN, group, shapes } from "./drawing.js";
import { pinnedMargins } from "./margins.js";
import { placeBeside } from "./places.js";
import { Viewport } from "./viewport.js";

/** A cell of fewer pixels is hard to hit, so the buttons to zoom are offered. */
const SMALLEST_CELL = 30;
const ZOOM_STEP = 1.6;
/** It keeps the outline of a marked cell clear of the grid's lines. */
const CLEARANCE = 2.5;

export class Board {
  #canvas = /** @type {SVGSVGElement} */ (svg("svg", { role: "group", ...PEN }));
  element = html("div", { className: "board" });
  /** Set its `onStroke` to get the pointer's strokes. */
  viewport = new Viewport(this.#canvas);
  /** Above the paper, and below the grid's lines. */
  fills = group();
  /** Above the grid's lines, and below the clues. */
  figures = group();
  /** Above everything. */
  overlay = group();
  /** For the screen to put somewhere. They are hidden where they are not needed. */
  zoomButtons = html(
    "div",
    { className: "zoom", hidden: true },
    iconButton("zoomOut", say("zoomOut"), () => this.viewport.zoomBy(1 / ZOOM_STEP)),
    iconButton("zoomIn", say("zoomIn"), () => this.viewport.zoomBy(ZOOM_STEP)),
  );
  /** By their names. @type {Map<string, Place>} */
  places = new Map();
  /** The place that the keyboard acts on. @type {Place | undefined} */
  cursor;
  /** @type {Map<string, SVGElement>} */
  #targets = new Map();
  /** The shapes of each clue by its id, and of whatever stands at a place by its name. @type {Record<"clue" | "place", Map<string, SVGElement[]>>} */
  #shapes = { clue: new Map(), place: new Map() };
  /** For each class, the elements that have it. @type {Map<string, Set<SVGElement>>} */
  #marked = new Map();

  constructor() {
    new ResizeObserver(() => this.#offerZoom()).observe(this.element);
  }

  /**
   * Shows a view, without marks. The cursor stays on a place of the same name, and so does the focus.
   * @param {Pick<View, "title" | "drawings" | "places">} view @param {(place: Place) => boolean} isButton
   */
  open({ title, drawings: [first, ...others], places }, isButton = () => false) {
    const [all, hadFocus] = [shapes(first), this.element.contains(document.activeElement)];
    const { fills = 0, grid = 0, inset = 0, owners = [] } = first.strata ?? {};
    this.places = new Map(places.map((place) => [place.name, place]));
    this.#targets = new Map(places.map((place) => [place.name, target(place, place.is_cell ? inset + CLEARANCE : 0, isButton(place))]));
    this.#marked.clear();
    for (const kind of /** @type {const} */ (["clue", "place"])) {
      const named = (this.#shapes[kind] = new Map());
      for (const { [kind]: name, start, end } of owners) named.set(name, [...(named.get(name) ?? []), ...all.slice(start, end)]);
    }
    const targets = group([...this.#targets.values()], { "aria-hidden": "false" });
    const [below, between, above] = [all.slice(0, fills), all.slice(fills, grid), all.slice(grid)].map((it) => group(it));
    const margins = pinnedMargins(places, ({ name }) => this.shapesOf("place", name));
    this.viewport.onMove = margins.follow;
    fill(this.#canvas, below, this.fills, targets, between, this.figures, above, margins.element, this.overlay);
    let [width, height] = [first.width, first.height];
    for (const drawing of others) {
      this.#canvas.append(group(shapes(drawing), { transform: `translate(0 ${height})` }));
      [width, height] = [Math.max(width, drawing.width), height + drawing.height];
    }
    this.#canvas.setAttribute("aria-label", title);
    this.element.style.setProperty("--aspect", String(width / height));
    fill(this.element, this.#canvas);
    this.viewport.fit(width, height);
    this.setCursor(this.places.get(this.cursor?.name ?? "") ?? places.find(isButton), hadFocus);
    this.#offerZoom();
  }

  close() {
    fill(this.element);
    this.places.clear();
  }

  /** What a screen reader says of a place. @param {Place} place @param {string} label */
  describe({ name }, label) {
    this.#targets.get(name)?.setAttribute("aria-label", label ? `${name}: ${label}` : name);
  }

  /** The library's shapes of a clue, or of what stands at a place. @param {"clue" | "place"} kind @param {string} name */
  shapesOf(kind, name) {
    return this.#shapes[kind].get(name) ?? [];
  }

  /** Gives a class to these places, and takes it from all others. @param {string} className @param {Iterable<string>} names */
  mark(className, names = []) {
    this.#classify(className, [...names].flatMap((name) => this.#targets.get(name) ?? []));
  }

  /** The same for the shapes of clues. @param {string} className @param {Iterable<string>} ids */
  markClues(className, ids = []) {
    this.#classify(className, [...ids].flatMap((id) => this.shapesOf("clue", id)));
  }

  /** @param {Place | undefined} place */
  setCursor(place, takesFocus = true) {
    const [old, next] = [this.cursor, place].map((it) => this.#targets.get(it?.name ?? ""));
    old?.setAttribute("tabindex", "-1");
    next?.setAttribute("tabindex", "0");
    if (takesFocus) next?.focus({ preventScroll: true });
    this.cursor = place;
  }

  /** @param {Place[]} places Those that it can go to. @param {Point} direction */
  moveCursor(places, direction) {
    const next = this.cursor && (placeBeside(places, this.cursor, direction) ?? this.cursor);
    this.setCursor(next);
    if (next) this.viewport.reveal([next]);
  }

  /** Only what changes is touched, so that a large board is quick. @param {string} className @param {SVGElement[]} elements */
  #classify(className, elements) {
    const [old, wanted] = [this.#marked.get(className), new Set(elements)];
    old?.forEach((it) => wanted.has(it) || it.classList.remove(className));
    wanted.forEach((it) => old?.has(it) || it.classList.add(className));
    this.#marked.set(className, wanted);
  }

  #offerZoom() {
    this.zoomButtons.hidden = this.viewport.zoom === 1 && this.viewport.scale * CELL >= SMALLEST_CELL;
  }
}

/** @param {Place} place @param {number} inset @param {boolean} isButton */
function target({ name, bounds: [x, y, width, height] }, inset, isButton) {
  const box = { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset };
  return svg("rect", { ...box, rx: 2, class: "place", "aria-label": name, ...(isButton && { role: "button", tabindex: -1 }) });
}
