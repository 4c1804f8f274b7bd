// Changes a draft's borders. The clues of regions that go are switched off, and come back with their regions.

import { cheapest } from "../board/places.js";
import { gestureOf, isAlike, lostPieces, missing } from "./aside.js";

/** @import { Editor } from "./editor.js" */
/** @import { Grid } from "./grid.js" */

/**
 * What a change of borders costs. A number may move within its region, but one that has `strayed` into a region that was
 * joined to its own would stay there when the two are parted again.
 * @param {Setting} before @param {Setting} after @param {Grid} grid
 */
function lostWithRegions(before, after, grid) {
  const [old, now, fresh] = [new Set(before.borders), new Set(after.borders), missing(after.pieces, before.pieces)];
  const [lost, strayed] = [/** @type {OffPiece[]} */ ([]), /** @type {Piece[]} */ ([])];
  for (const piece of lostPieces(before, after).filter(({ value, cells }) => value && cells.length > 0)) {
    const region = grid.regionOf(piece.cells[0], now);
    const first = grid.cells.find(({ name }) => region.has(name))?.name ?? "";
    const moved = fresh.find((it) => isAlike(it, piece) && it.cells[0] === first && !strayed.includes(it));
    if (moved && ![...grid.regionOf(first, old)].every((cell) => region.has(cell))) continue;
    if (moved) strayed.push(moved);
    lost.push({ ...piece, joinedTo: first, home: [...grid.regionOf(piece.cells[0], old)] });
  }
  return { lost, strayed };
}

/**
 * The cells on which a piece can come back, if any. An area needs its very region. A number takes the one that has most
 * of its own, once that is parted from the other.
 * @param {OffPiece} piece @param {Setting} setting @param {Grid} grid
 */
function wayBack(piece, setting, grid) {
  const [{ tool, cells, joinedTo = "", home = [] }, borders] = [piece, new Set(setting.borders)];
  const region = cheapest(home.map((cell) => grid.regionOf(cell, borders)), (it) => -home.filter((cell) => it.has(cell)).length);
  if (!region || setting.pieces.some((it) => it.tool === tool && region.has(it.cells[0]))) return undefined;
  if (gestureOf(setting, piece) === "area") return region.size === cells.length && cells.every((it) => region.has(it)) ? cells : undefined;
  return region.has(joinedTo) ? undefined : [...region].slice(0, 1);
}

/** A change of borders and all that follows from it are one step. @param {Editor} editor @param {object} fields @param {Selected} selection */
export async function redraw(editor, fields, { base, setting: before, cells }) {
  const { draft, stage } = editor;
  let remove = /** @type {string[]} */ ([]);
  /** @param {Setting} before @param {Setting} after */
  function losses(before, after) {
    const { lost, strayed } = lostWithRegions(before, after, stage.grid);
    remove = strayed.map(({ id }) => id);
    return lost;
  }
  if (!(await editor.edit({ ...fields }, { base, before, cause: base, more: { loose: cells }, losses }))) return;
  const version = draft.now;
  /** @param {object} fields @param {Partial<Version>} [more] */
  async function amend(fields, more) {
    const { puzzle: text } = await editor.request(fields, version);
    if (draft.now !== version) return;
    draft.describe({ text, ...more });
    await editor.screen.refresh();
  }
  draft.describe({ loose: cells.filter((edge) => !stage.setting?.borders.includes(edge)) });
  if (remove.length > 0) await amend({ remove });
  for (const piece of version.off?.toReversed() ?? []) {
    const cells = stage.setting && wayBack(piece, stage.setting, stage.grid);
    if (cells) await amend({ tool: piece.tool, cells, value: piece.value }, { off: version.off?.filter((it) => it !== piece) });
  }
  editor.setAside = editor.setAside.filter((it) => version.off?.includes(it));
}
