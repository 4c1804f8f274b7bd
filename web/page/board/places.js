// Finds the place that a pointer or an arrow key means.

import { CELL } from "./drawing.js";

/** Only so much round a cell's middle counts in a drag, so that a diagonal one misses the corners that it passes. */
export const MIDDLE = 0.42 * CELL;

/** @param {Pick<Place, "bounds">} place @returns {Point} */
export const centre = ({ bounds: [x, y, width, height] }) => [x + width / 2, y + height / 2];

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The item of least cost, if any has a finite one. @template Item @param {Iterable<Item>} items @param {(item: Item) => number} cost */
export function cheapest(items, cost) {
  let [best, least] = [/** @type {Item | undefined} */ (undefined), Infinity];
  for (const item of items) {
    const own = cost(item);
    if (own < least) [best, least] = [item, own];
  }
  return best;
}

/** Where two places overlap, the one whose middle is nearer has the point. @param {Place[]} places @param {Point} point @param {number} slack How far it may miss. */
export function placeAt(places, [x, y], slack = 0) {
  return cheapest(places, (place) => {
    const [[middleX, middleY], [, , width, height]] = [centre(place), place.bounds];
    const [across, down] = [Math.abs(x - middleX), Math.abs(y - middleY)];
    const gap = Math.hypot(Math.max(0, across - width / 2), Math.max(0, down - height / 2));
    return gap <= slack ? gap + Math.hypot(across, down) / 1000 : Infinity;
  });
}

/** The nearest place in a direction, by preference in the same line. @param {Place[]} places @param {Place} from @param {Point} direction */
export function placeBeside(places, from, [right, down]) {
  const [x, y] = centre(from);
  return cheapest(places, (place) => {
    const [toX, toY] = centre(place);
    const ahead = (toX - x) * right + (toY - y) * down;
    return ahead > 1 ? ahead + 0.9 * Math.abs((toX - x) * down + (toY - y) * right) : Infinity;
  });
}

/** Points at most `stride` apart, since a quick pointer reports few. The last is `to`. @param {Point} from @param {Point} to @returns {Point[]} */
export function pointsBetween(from, to, stride = 8) {
  const steps = Math.ceil(distance(from, to) / stride) || 1;
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  });
}
