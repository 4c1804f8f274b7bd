// Turns a pointer into the choices that belong to corners of a cell, such as a triangle or a diagonal.

import { MIDDLE, centre, distance, pointsBetween } from "../board/places.js";

/** The corner that lies towards `to`, row by row from 0. @param {Point} from @param {Point} to */
const cornerTowards = (from, to) => Number(to[0] > from[0]) + 2 * Number(to[1] > from[1]);

/** @param {Table} table @param {Place[]} free */
export function aiming({ game, moves }, free) {
  /** @param {Place} place @param {number} corner */
  const choiceAt = (place, corner) => moves.choices(place).findIndex(({ corners }) => corners?.includes(corner));
  /** A choice with two corners is a line between them, which a tap cannot aim at. @param {Place} place */
  const hasLines = (place) => moves.choices(place)[0].corners?.length !== 1;

  /** @param {Place} place @param {Point} point */
  function tap(place, point) {
    const aimed = choiceAt(place, cornerTowards(centre(place), point));
    game.play(moves.marking([place], hasLines(place) ? moves.next(place, 1) : moves.chosen(place) === aimed ? -1 : aimed));
  }

  /** A figure is repeated along its diagonal, and mirrored where the pointer turns into the next row or column. @param {Place} place @param {Point} start @param {Point} heading */
  function drag(place, start, heading) {
    let [last, corner] = [start, hasLines(place) ? cornerTowards(start, heading) : cornerTowards(centre(place), start)];
    const path = hasLines(place) ? [] : [{ cell: place, corner }];
    return (/** @type {Point} */ to) => {
      for (const point of pointsBetween(last, to)) {
        const [cell, before] = [free.find((it) => distance(centre(it), point) < MIDDLE), path.at(-1)?.cell];
        if (!cell || cell === before) continue;
        const [isAcross, isDown] = [0, 1].map((axis) => before && centre(before)[axis] !== centre(cell)[axis]);
        if (isAcross !== isDown) corner ^= isAcross ? 1 : 2;
        path.push({ cell, corner });
      }
      last = to;
      game.draft(() => Object.assign({}, ...path.map((it) => moves.marking([it.cell], choiceAt(it.cell, it.corner)))));
    };
  }
  return { tap, drag };
}
