// Follows a drag from point to point along the places that are lines. It forgives drift, and going back retracts.

import { CELL } from "../board/drawing.js";
import { cheapest, distance, pointsBetween } from "../board/places.js";

/** How far along a line the pointer must be, in cells, to draw it straight on, to turn into it, and to keep it. A longer line adds half of its further length. */
const [ONWARDS, TURNING, KEPT] = [0.6, 0.7, 0.45];
/** A drag that starts this far from both ends of a line starts on that line. */
const CLEAR_OF_ENDS = 0.4;

/** @typedef {{place: Place, from: Point, to: Point}} Step */

/** How far a point is along a step and beside it, in cells. @param {Step} step @param {Point} point */
function measure({ from, to }, [x, y]) {
  const [right, down] = [0, 1].map((axis) => (to[axis] - from[axis]) / distance(from, to));
  return { along: ((x - from[0]) * right + (y - from[1]) * down) / CELL, beside: Math.abs((x - from[0]) * down - (y - from[1]) * right) / CELL };
}

/** @param {Step} step */
const further = ({ from, to }) => (distance(from, to) / CELL - 1) / 2;

export class Lines {
  /** The steps that leave each point. @type {Map<string, Step[]>} */
  #leaving = new Map();

  /** @param {Place[]} places */
  constructor(places) {
    /** @type {Step[]} */
    this.steps = places.flatMap((place) => {
      const [from, to] = place.ends ?? [];
      return from && to ? [{ place, from, to }, { place, from: to, to: from }] : [];
    });
    for (const step of this.steps) this.#leaving.set(String(step.from), [...this.#from(step.from), step]);
  }

  /** Gives a function from each further point of a drag to its lines so far. @param {Point} start @param {Point} heading A point just after it. */
  follow(start, heading) {
    const lead = this.#stepUnder(start, heading);
    const origin = lead?.from ?? cheapest(this.steps, ({ from }) => distance(from, start))?.from;
    const path = lead ? [lead] : [];
    let last = start;
    return (/** @type {Point} */ to) => {
      if (origin) pointsBetween(last, to).forEach((point) => this.#walk(path, origin, point));
      last = to;
      return path.map((step) => step.place);
    };
  }

  /** @param {Point} point */
  #from(point) {
    return this.#leaving.get(String(point)) ?? [];
  }

  /** The line in whose middle a drag starts, if the drag runs along it. @param {Point} start @param {Point} heading */
  #stepUnder(start, heading) {
    return cheapest(this.steps, (step) => {
      const [first, next] = [measure(step, start), measure(step, heading)];
      const isInside = first.along > CLEAR_OF_ENDS && first.along < distance(step.from, step.to) / CELL - CLEAR_OF_ENDS;
      const isAlong = (next.along - first.along) * CELL > 0.7 * distance(start, heading);
      return isInside && isAlong && first.beside < 0.5 ? first.beside : Infinity;
    });
  }

  /** @param {Step[]} path @param {Point} origin @param {Point} point */
  #walk(path, origin, point) {
    const last = path.at(-1);
    if (last && measure(last, point).along < KEPT + further(last)) return void path.pop();
    const next = cheapest(this.#from(last?.to ?? origin), (step) => {
      const { along, beside } = measure(step, point);
      const isStraight = !last || measure(last, step.to).beside < 0.1;
      const isDue = along > (isStraight ? ONWARDS : TURNING) + further(step) && along >= beside;
      return isDue && !path.some(({ place }) => place === step.place) ? -along : Infinity;
    });
    if (next) path.push(next);
  }
}
