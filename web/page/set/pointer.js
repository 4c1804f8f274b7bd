// Turns a pointer's strokes on a setter's board into trails of spots.

import { CELL } from "../board/drawing.js";
import { MIDDLE, centre, distance, placeAt, pointsBetween } from "../board/places.js";
import { isPlaceless } from "./editor.js";
import { markSelection } from "./marks.js";
import { ERASE, SELECT, sortsOf } from "./stage.js";

/** @import { Editor } from "./editor.js" */
/** @import { Grid } from "./grid.js" */

/** Gives the spot that each further point adds to a drag, if any. @param {Grid} grid @param {Tool | undefined} tool @param {Point} start */
function tracker(grid, tool, start) {
  let crossing = grid.crossing(start);
  /** @param {Point} point */
  function alongLines(point) {
    const [last, next] = [crossing, grid.crossing(point)];
    if (distance(point, next) > 0.35 * CELL) return undefined;
    crossing = next;
    return grid.edgeAlong(last, next);
  }
  /** @param {Point} point */
  function overCells(point) {
    const cell = placeAt(point === start && tool?.gesture === "diagonal" ? grid.ofSort("cell", ...sortsOf(tool)) : grid.cells, point);
    const isWhole = point === start || ["area", "paint", "picture"].includes(tool?.gesture ?? "");
    return cell && (isWhole || distance(centre(cell), point) < MIDDLE) ? cell : undefined;
  }
  if (tool?.gesture === "borders") return alongLines;
  return ["edge", "diagonal"].includes(tool?.gesture ?? "") || sortsOf(tool).includes("cell") ? overCells : () => undefined;
}

/** How far a tap may miss. Where no tool uses the margin, a number that is typed there belongs to the cell beside it. @param {Tool | undefined} tool @param {Setting} setting */
function slackOf(tool, { tools }) {
  if (["edge", "corner"].includes(sortsOf(tool)[0])) return CELL / 2;
  return tool?.value === "required" && !tools.some((it) => sortsOf(it).includes("heading")) ? CELL : 0;
}

/** A tap with one of the page's own tools. Further taps select what lies below. @param {Editor} editor @param {Point} point */
export function pick(editor, point, erases = editor.stage.toolName === ERASE) {
  const { stage } = editor;
  const [found, [selected]] = [stage.piecesAt(point), editor.selectedPieces()];
  const [borders, edge] = [stage.toolNamed("borders"), placeAt(stage.grid.edges, point)?.name ?? ""];
  const isOnLine = stage.grid.crossing(point).some((line, axis) => Math.abs(line - point[axis]) < 0.12 * CELL);
  const isBorder = isOnLine && [...(stage.setting?.borders ?? []), ...(editor.draft.now.loose ?? [])].includes(edge);
  editor.selection = undefined;
  if (erases) return found.length === 0 && borders && isBorder ? editor.stroke(borders, [edge]) : editor.remove(found.slice(0, 1));
  const [cell, { numberTool }] = [placeAt(stage.grid.cells, point), stage];
  if (found.length > 0) editor.selectPiece(found[(found.indexOf(selected) + 1) % found.length]);
  else if (!cell) editor.miss();
  else if (stage.toolName === SELECT && numberTool?.value === "required") editor.select(numberTool, editor.plan(numberTool, [cell.name]));
  else editor.hasMissed = false;
}

/** A click with Ctrl or Shift adds a cell to those that are selected, or takes it out. @param {Editor} editor @param {Selected} selection @param {string} cell */
function toggle(editor, { tool, cells: old, value }, cell) {
  const cells = old.includes(cell) ? old.filter((it) => it !== cell) : [...old, cell];
  if (tool.gesture === "cells") return editor.stroke(tool, cells);
  const remove = editor.selectedPieces().map(({ id }) => id);
  editor.select(tool, { cells, value, remove });
  return editor.apply();
}

/** A tap where the tool in hand has no place means the piece that is there, or the only tool for such a place. @param {Editor} editor @param {Point} point */
function tapElsewhere(editor, point) {
  const { stage } = editor;
  const [piece, spot] = [stage.piecesAt(point).at(0), stage.grid.ofSort("cell", "heading", "outside").find((it) => placeAt([it], point))];
  // A picture replaces every clue, which a stray tap must not do.
  const tools = stage.setting?.tools.filter((it) => it.icon && it.gesture !== "picture" && sortsOf(it).includes(spot?.sort ?? "")) ?? [];
  if (piece) {
    editor.choose(piece.tool);
    editor.selectPiece(piece);
  } else if (spot && tools.length === 1) {
    editor.choose(tools[0].name);
    return editor.stroke(tools[0], [spot.name]);
  } else editor.miss();
}

/** @param {Editor} editor @param {Point} start @param {PointerEvent} event @returns {Stroke | undefined} */
export function startStroke(editor, start, event) {
  const { stage } = editor;
  const { grid, board } = stage;
  if (!stage.setting) return undefined;
  const erases = stage.toolName === ERASE || event.button === 2;
  // A selected piece can be extended without taking up its tool.
  const isOnSelected = editor.selection?.cells.includes(placeAt(grid.cells, start)?.name ?? "");
  const inHand = erases || (stage.tool && isPlaceless(stage.tool)) ? undefined : stage.tool;
  const tool = inHand ?? (isOnSelected && !erases ? editor.selection?.tool : undefined);
  const tapped = placeAt(stage.reach, start, slackOf(inHand, stage.setting));
  const [track, trail] = [tracker(grid, tool, start), /** @type {string[]} */ ([])];
  const isDrag = () => trail.length > (tool?.gesture === "borders" ? 0 : 1);
  let last = start;

  /** @param {Point} point */
  function visit(point) {
    const spot = track(point);
    if (spot && spot.name !== trail.at(-1)) trail.push(spot.name);
  }

  function finish() {
    board.setCursor(board.places.get((isDrag() && !["edge", "diagonal"].includes(tool?.gesture ?? "") ? trail.at(-1) : tapped?.name) ?? "") ?? board.cursor);
    if (isDrag() && tool) return editor.stroke(tool, trail);
    if (isDrag() && erases) return editor.remove(stage.setting?.pieces.filter(({ at }) => at.length === 1 && trail.includes(at[0])) ?? []);
    const [{ selection }, cell] = [editor, placeAt(grid.cells, start)];
    const takesMore = selection?.tool.gesture === "area" || (selection?.tool.gesture === "cells" && selection.tool.value === "required");
    if (cell && takesMore && !erases && (event.ctrlKey || event.metaKey || event.shiftKey)) return toggle(editor, selection, cell.name);
    if (!inHand) return pick(editor, start, erases);
    return tapped ? editor.stroke(inHand, [tapped.name]) : tapElsewhere(editor, start);
  }

  visit(start);
  return {
    move(to) {
      const length = trail.length;
      pointsBetween(last, to).forEach(visit);
      last = to;
      if (tool && trail.length > length && isDrag()) markSelection(editor, { ...editor.plan(tool, trail), tool });
    },
    end: () => void editor.act(finish),
    cancel: () => markSelection(editor),
  };
}
