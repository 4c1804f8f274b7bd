// What a tool's gesture makes of a trail: the spots that a pointer or the keyboard has passed, in order.

import { cellsAt } from "./grid.js";

/** @import { Grid } from "./grid.js" */
/**
 * `own` are the pieces of the tool, `selected` the spots that were selected before, `chosen` their cells, and `usual` the value that a new piece starts with.
 * @typedef {{tool: Tool, trail: string[], own: Piece[], grid: Grid, selected: string[], chosen: string[], usual: string}} Scene
 */

/** @param {Piece[]} pieces */
const ids = (pieces) => pieces.map(({ id }) => id);
/** @param {Piece[]} pieces @returns {Change} */
const without = (pieces) => ({ cells: [], value: "", remove: ids(pieces), isDue: true });
/** @param {Piece} piece @returns {Change} */
export const choosing = ({ id, cells, value, at }) => ({ cells, value, at, remove: [id] });

/** @param {Scene} scene @param {string[]} cells @param {Piece} [old] The piece that it replaces. @returns {Change} */
function drawing({ tool, usual }, cells, old) {
  const value = old?.value ?? usual;
  return { cells, value, remove: old ? [old.id] : [], isDue: tool.value !== "required" || value !== "" };
}

/** A piece that takes no number goes at the first tap, and one that may have one at the second. @param {Scene} scene @param {string} spot */
function isDismissed({ tool, selected }, spot) {
  return tool.value === "none" || (tool.value === "optional" && selected.includes(spot));
}

/** Going back shortens a path. @param {string[]} path @param {string[]} steps */
function walked(path, steps) {
  return steps.reduce((all, step) => (step === all.at(-2) ? all.slice(0, -1) : [...all, step]), path);
}

/** @param {Scene} scene @returns {Change} */
function inCells(scene) {
  const [{ tool, own, usual }, cells] = [scene, [...new Set(scene.trail)]];
  /** @param {string[]} names */
  const within = (names) => own.filter(({ at }) => names.includes(at[0]));
  const bare = cells.filter((cell) => !within([cell]).some(({ value }) => !usual || value === usual));
  if (tool.value !== "required" && bare.length > 0) return { ...drawing(scene, bare), remove: ids(within(bare)) };
  const found = within(cells);
  if (isDismissed(scene, cells[0])) return without(found);
  return { cells, value: found.length === 1 ? found[0].value : "", remove: ids(found) };
}

/** A drag out of an area extends it, and one within it takes the cells behind it away. @param {Scene} scene @returns {Change} */
function asArea(scene) {
  const [{ own, trail }, old] = [scene, scene.own.find(({ cells }) => cells.includes(scene.trail[0]))];
  if (old && trail.length === 1) return choosing(old);
  const path = walked([], trail).filter((cell) => !own.some((other) => other !== old && other.cells.includes(cell)));
  const isWithin = old && trail.every((cell) => old.cells.includes(cell));
  const cells = isWithin ? old.cells.filter((cell) => !path.slice(0, -1).includes(cell)) : [...(old?.cells ?? []), ...path];
  // Only cells that were dragged to across a corner are meant to lie apart.
  const cutsApart = scene.grid.isJoined(isWithin ? old.cells : [...(old?.cells ?? []), ...trail]) && !scene.grid.isJoined(cells);
  return { ...drawing(scene, [...new Set(cells)], old), cutsApart };
}

/** A drag from a line's end carries it on, or draws it back. One from the middle of a directed line is a branch with the same start. @param {Scene} scene @returns {Change} */
function asLine(scene) {
  const { tool, own, trail: [first, ...steps] } = scene;
  if (steps.length === 0) {
    const tapped = own.findLast(({ cells }) => cells.includes(first));
    return tapped ? choosing(tapped) : { cells: [first], value: scene.usual, remove: [] };
  }
  const atEnd = own.findLast(({ cells }) => cells.at(-1) === first);
  const trunk = tool.is_directed && !atEnd && own.findLast(({ cells }) => cells.indexOf(first) > 0);
  if (trunk) {
    const cells = walked(trunk.cells.slice(0, trunk.cells.indexOf(first) + 1), steps);
    return cells.every((cell, index) => cell === trunk.cells[index]) ? choosing(trunk) : drawing({ ...scene, usual: trunk.value }, cells);
  }
  const atStart = tool.is_directed ? undefined : own.findLast(({ cells }) => cells[0] === first);
  const [old, cells] = [atEnd ?? atStart, walked(atEnd?.cells ?? atStart?.cells.toReversed() ?? [first], steps)];
  return cells.length > 1 ? drawing(scene, cells, old) : without(old ? [old] : []);
}

/** A tap gives an edge its piece, turns that round if it has a direction, and then takes it away. @param {Scene} scene @returns {Change} */
function onEdge(scene) {
  const { tool, own, trail, grid } = scene;
  const edge = trail.length > 1 ? grid.edgeOf(trail)?.name : trail[0];
  if (!edge) return { cells: [], value: "", remove: [] };
  const [old, at, ends] = [own.find((it) => it.at[0] === edge), [edge], cellsAt(edge)];
  if (!old || trail.length > 1) return { ...drawing(scene, trail.length > 1 ? trail.slice(0, 2) : ends, old), at };
  if (tool.is_directed && old.cells[0] === ends[0]) return { ...drawing(scene, ends.toReversed(), old), at };
  return isDismissed(scene, edge) ? without([old]) : choosing(old);
}

/** A drag gives the direction. A tap on a slot takes one, and a second tap turns it. @param {Scene} scene @returns {Change} */
function asDiagonal(scene) {
  const { own, grid, selected, chosen, trail: [first, second] } = scene;
  /** @param {string[]} path */
  const pieceOn = ([, ...ray]) => own.find(({ cells }) => String(cells) === String(ray));
  const all = grid.diagonals();
  const dragged = all.find((path) => path.some((spot, index) => spot === first && second && path[index + 1] === second));
  const options = all.filter(([slot]) => slot === first);
  const current = selected.includes(first) ? options.find((path) => String(path.slice(1)) === String(chosen)) : undefined;
  const path = dragged ?? (current ? (options.find((it) => it !== current) ?? current) : (options.find(pieceOn) ?? options.at(0)));
  if (!path) return { cells: [], value: "", remove: [] };
  const [old, turned] = [pieceOn(path), dragged ? undefined : current && pieceOn(current)];
  return { ...(old ? choosing(old) : drawing(scene, path.slice(1), turned)), at: path.slice(0, 1) };
}

/** @param {Scene} scene @returns {Change} */
function atSpot(scene) {
  const cells = scene.trail.slice(0, 1);
  const old = scene.own.find((piece) => piece.cells[0] === cells[0]);
  return old ? choosing(old) : drawing(scene, cells);
}

/** @param {Scene} scene */
export function changeOf(scene) {
  const ways = { cells: inCells, area: asArea, line: asLine, edge: onEdge, diagonal: asDiagonal };
  return (new Map(Object.entries(ways)).get(scene.tool.gesture) ?? atSpot)(scene);
}

/**
 * All the borders after a stroke. A drag along edges does to each what it does to the first. Cells that are painted join
 * the region that the drag starts in, or make a new one if it never leaves that region.
 * @param {Tool} tool @param {string[]} trail @param {string[]} old @param {Grid} grid
 */
export function bordersAfter({ gesture }, trail, old, grid) {
  const borders = new Set(old);
  if (gesture === "borders") {
    const isDrawn = !borders.has(trail[0]);
    trail.forEach((edge) => (isDrawn ? borders.add(edge) : borders.delete(edge)));
  } else if (trail.length > 1) {
    const [path, start] = [walked([], trail), grid.regionOf(trail[0], borders)];
    const region = new Set(path.every((cell) => start.has(cell)) ? path : [...start, ...path]);
    for (const { name } of path.length > 1 ? grid.edges : []) {
      const inside = cellsAt(name).filter((cell) => region.has(cell)).length;
      if (inside === 1) borders.add(name);
      else if (inside === 2) borders.delete(name);
    }
  }
  return [...borders];
}

/** All the shaded cells after a stroke, which does to each cell what it does to the first. @param {string[]} trail @param {string[]} old */
export function pictureAfter(trail, old) {
  return old.includes(trail[0]) ? old.filter((cell) => !trail.includes(cell)) : [...new Set([...old, ...trail])];
}
