// The part of a drawing that is in view. Two fingers, the wheel and the middle button move it; one pointer makes strokes.

import { CELL } from "./drawing.js";
import { distance } from "./places.js";

/** Room round the drawing for the outer half of its frame. */
const MARGIN = 6;
/** Zooming stops when so many cells are in view. */
const FEWEST_CELLS = 4;

/** @param {MouseEvent} event @returns {Point} */
const onScreen = (event) => [event.clientX, event.clientY];
/** @param {Point[]} points @returns {Point} */
const middle = (points) => [(points[0][0] + points[points.length - 1][0]) / 2, (points[0][1] + points[points.length - 1][1]) / 2];
/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Viewport {
  zoom = 1;
  /** Without a stroke, the pointer pans. @type {(point: Point, event: PointerEvent) => Stroke | undefined} */
  onStroke = () => undefined;
  /** Takes the left, the top, the width and the height of what is in view. @type {(view: number[]) => void} */
  onMove = () => {};
  /** @type {Point} */
  #size = [1, 1];
  /** @type {Point} */
  #centre = [0, 0];
  /** Where each pointer that is down is on the screen. @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {Stroke | undefined} */
  #stroke;

  /** @param {SVGSVGElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = (event) => this.#release(event, "end");
    canvas.onpointercancel = (event) => this.#release(event, "cancel");
    canvas.onkeydown = () => canvas.classList.remove("pointing");
    canvas.oncontextmenu = (event) => event.preventDefault();
    // The browser would take the focus away from the cursor.
    canvas.onmousedown = (event) => event.preventDefault();
    canvas.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
  }

  /** A drawing of the same size stays as it is zoomed. @param {number} width @param {number} height */
  fit(width, height) {
    if (width !== this.#size[0] || height !== this.#size[1]) this.zoom = 1;
    this.#size = [width, height];
    this.#show();
  }

  /** Pixels for each unit of the drawing. */
  get scale() {
    return this.canvas.getScreenCTM()?.a ?? 1;
  }

  /** @param {number} factor @param {Point} fixed The point of the drawing that stays where it is. */
  zoomBy(factor, fixed = this.#centre) {
    const old = this.zoom;
    this.zoom = clamp(old * factor, 1, Math.max(1, Math.max(...this.#size) / CELL / FEWEST_CELLS));
    const [x, y] = this.#centre.map((it, axis) => fixed[axis] + ((it - fixed[axis]) * old) / this.zoom);
    this.#centre = [x, y];
    this.#show();
  }

  /** Pans, and zooms out, no more than it takes to show these. @param {Place[]} places */
  reveal(places) {
    if (this.zoom === 1 || places.length === 0) return;
    const spans = [0, 1].map((axis) => [
      Math.min(...places.map(({ bounds }) => bounds[axis])) - CELL / 2,
      Math.max(...places.map(({ bounds }) => bounds[axis] + bounds[axis + 2])) + CELL / 2,
    ]);
    this.zoomBy(Math.min(1, ...this.#reach().map((reach, axis) => (2 * reach) / (spans[axis][1] - spans[axis][0]))));
    this.#reach().forEach((reach, axis) => (this.#centre[axis] = clamp(this.#centre[axis], spans[axis][1] - reach, spans[axis][0] + reach)));
    this.#show();
  }

  /** Half the width and the height that are in view. */
  #reach() {
    const [{ width, height }, scale] = [this.canvas.getBoundingClientRect(), this.scale];
    return [width / scale / 2, height / scale / 2];
  }

  #show() {
    const [width, height] = this.#size.map((length) => (length + 2 * MARGIN) / this.zoom);
    const frame = () => this.canvas.setAttribute("viewBox", [this.#centre[0] - width / 2, this.#centre[1] - height / 2, width, height].join(" "));
    if (this.canvas.classList.toggle("zoomed", this.zoom > 1)) frame();
    const reach = this.zoom > 1 ? this.#reach() : this.#size.map((length) => length / 2 + MARGIN);
    this.#size.forEach((length, axis) => {
      const play = Math.max(0, length / 2 + MARGIN - reach[axis]);
      this.#centre[axis] = clamp(this.#centre[axis], length / 2 - play, length / 2 + play);
    });
    frame();
    this.onMove([this.#centre[0] - reach[0], this.#centre[1] - reach[1], 2 * reach[0], 2 * reach[1]]);
  }

  /** @param {Point} pixels */
  #pan([right, down]) {
    const scale = this.scale;
    this.#centre = [this.#centre[0] + right / scale, this.#centre[1] + down / scale];
    this.#show();
  }

  /** @param {Point} point On the screen. @returns {Point} */
  #inDrawing(point) {
    const { x, y } = new DOMPoint(...point).matrixTransform(this.canvas.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A strip of pinned clues hides the cells beneath it.
    const isOnPaper = !(event.target instanceof Element && event.target.matches(".pinned"));
    if (event.isPrimary) this.#pointers.clear();
    this.canvas.classList.add("pointing");
    this.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, onScreen(event));
    // The first finger of a pinch has already begun a stroke.
    this.#stroke?.cancel();
    const isStroke = this.#pointers.size === 1 && event.button !== 1 && isOnPaper;
    this.#stroke = isStroke ? this.onStroke(this.#inDrawing(onScreen(event)), event) : undefined;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#pointers.has(event.pointerId)) return;
    const before = [...this.#pointers.values()];
    const after = [...this.#pointers.set(event.pointerId, onScreen(event)).values()];
    if (this.#stroke) return this.#stroke.move(this.#inDrawing(onScreen(event)));
    const [from, to] = [middle(before), middle(after)];
    if (after.length > 1) this.zoomBy(distance(after[0], after[1]) / (distance(before[0], before[1]) || 1), this.#inDrawing(from));
    this.#pan([from[0] - to[0], from[1] - to[1]]);
  }

  /** @param {PointerEvent} event @param {"end" | "cancel"} outcome */
  #release(event, outcome) {
    this.#pointers.delete(event.pointerId);
    const stroke = this.#stroke;
    this.#stroke = undefined;
    stroke?.[outcome]();
  }

  /** A touchpad's pinch comes as the wheel with Ctrl. @param {WheelEvent} event */
  #turnWheel(event) {
    if (event.ctrlKey) this.zoomBy(Math.exp(-clamp(event.deltaY, -30, 30) / 100), this.#inDrawing(onScreen(event)));
    else if (this.zoom > 1) this.#pan([event.deltaX, event.deltaY]);
    else return;
    event.preventDefault();
  }
}
