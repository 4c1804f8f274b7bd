// Keeps the clues above and to the left of a grid in view while it is zoomed, as a table keeps its headings.

import { svg } from "../dom.js";
import { group } from "./drawing.js";

/** Clues that would cover more of the view than this are squeezed. */
const MOST_COVERED = 0.4;

/**
 * Gives a group to put on top, and a function that takes the left, the top, the width and the height of the view.
 * @param {Place[]} places @param {(place: Place) => SVGElement[]} shapesAt
 */
export function pinnedMargins(places, shapesAt) {
  const corner = places.find((place) => place.is_cell)?.bounds ?? [0, 0];
  const strips = [0, 1].map((axis) => {
    const own = places.filter(({ bounds }) => bounds[axis] + bounds[axis + 2] <= corner[axis] + 1).flatMap(shapesAt);
    const [width, height] = axis === 0 ? [corner[0], 1e5] : [1e5, corner[1]];
    const strip = group([svg("rect", { width, height, class: "pinned" })]);
    return { axis, own, strip, home: own[0]?.parentNode };
  });
  const [element, crossing] = [group(), svg("rect", { width: corner[0], height: corner[1], class: "pinned" })];
  /** @param {number[]} view */
  function follow(view) {
    const squeezes = [0, 1].map((axis) => Math.min(1, (MOST_COVERED * view[axis + 2]) / corner[axis]));
    for (const { axis, own, strip, home } of strips.filter((it) => it.own.length > 0)) {
      const isPinned = view[axis] > corner[axis] * (1 - squeezes[axis]);
      strip.setAttribute("transform", axis === 0 ? `translate(${view[0]} 0) scale(${squeezes[0]} 1)` : `translate(0 ${view[1]}) scale(1 ${squeezes[1]})`);
      if (isPinned === (strip.parentNode === element)) continue;
      (isPinned ? strip : home)?.append(...own);
      if (isPinned) element.append(strip);
      else strip.remove();
    }
    crossing.setAttribute("transform", `translate(${view[0]} ${view[1]}) scale(${squeezes})`);
    if (strips.every(({ strip }) => strip.parentNode)) element.append(crossing);
    else crossing.remove();
  }
  return { element, follow };
}
