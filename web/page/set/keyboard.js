// The keys of a setter's board.

import { ARROWS } from "../board/keys.js";
import { centre, placeAt } from "../board/places.js";
import { ARROW_SIGNS, isPlaceless } from "./editor.js";
import { CELL } from "../board/drawing.js";
import { pick } from "./pointer.js";
import { sortsOf } from "./stage.js";

/** @import { Editor } from "./editor.js" */

/** As on a numeric keypad. @type {Record<string, Point | undefined>} */
const DIAGONALS = { Home: [-1, -1], PageUp: [1, -1], End: [-1, 1], PageDown: [1, 1] };

/** Takes away what is selected, or else what is at the cursor. A tool takes only its own kind. @param {Editor} editor */
export function eraseHere(editor) {
  if (editor.hasMissed) return;
  const [selected, { board, setting, tool, toolName }] = [editor.selectedPieces(), editor.stage];
  const [here, { loose = [], picture = [] }] = [board.cursor?.name ?? "", editor.draft.now];
  const own = setting?.pieces.filter((it) => it.tool === toolName && it.at.includes(here)) ?? [];
  const found = selected.length > 0 ? selected : own.slice(-1);
  if (found.length > 0) return editor.remove(found);
  if (!tool) return board.cursor && pick(editor, centre(board.cursor), true);
  const drawn = tool.gesture === "picture" ? picture : tool.gesture === "borders" ? [...(setting?.borders ?? []), ...loose] : [];
  if (drawn.includes(here)) return editor.stroke(tool, [here]);
}

/** @param {Editor} editor @returns {(event: KeyboardEvent) => void} */
export function keyHandler(editor) {
  const { stage } = editor;
  const { board } = stage;
  /** The stroke that Shift and the arrows are making, the puzzle that it started from, and where a border ends. @type {{trail: string[], base?: Version, end?: Point}} */
  let stroke = { trail: [] };
  /** @param {Place} from */
  const goesOnAt = (from) => stroke.trail.at(-1) === from.name && !editor.selection?.isTyped && stroke.base === editor.selection?.base;

  /** @param {Tool} tool @param {string[]} trail @param {boolean} goesOn @param {Point} [end] */
  const draw = (tool, trail, goesOn, end) => editor.stroke(tool, trail, goesOn).finally(() => (stroke = { trail, base: editor.selection?.base, end }));

  /** A border runs on from its end. A new one starts with the edge at the cursor, or at that edge's first end. @param {Tool} tool @param {Place} from @param {Point} direction */
  function drawBorder(tool, from, [right, down]) {
    const [[x, y], goesOn] = [centre(from), goesOnAt(from)];
    const start = (goesOn && stroke.end) || stage.grid.crossing([x - (right || 1), y - (down || 1)]);
    const end = /** @type {Point} */ ([start[0] + right * CELL, start[1] + down * CELL]);
    const edge = stage.grid.edgeAlong(start, end);
    if (!edge) return;
    board.setCursor(edge);
    board.viewport.reveal([edge]);
    return draw(tool, [...(goesOn ? stroke.trail : []), edge.name], goesOn, end);
  }

  /** @param {Point} direction @param {boolean} draws */
  async function step([right, down], draws) {
    const [from, tool] = [board.cursor, stage.tool ?? editor.selection?.tool];
    if (!from) return;
    editor.hasMissed = false;
    if (draws && tool?.gesture === "borders") return drawBorder(tool, from, [right, down]);
    // Among edges, an arrow keeps to those that lie the same way, and a diagonal step leads to the others.
    const [[x, y], isEdge, isSlanted] = [centre(from), sortsOf(stage.tool)[0] === "edge", right && down];
    const stride = isEdge && isSlanted ? CELL / 2 : CELL;
    const ahead = isEdge || isSlanted ? placeAt(stage.reach, [x + right * stride, y + down * stride]) : undefined;
    if (ahead || !isSlanted) board.moveCursor(ahead ? [ahead] : stage.reach, [right, down]);
    const to = board.cursor ?? from;
    if (!draws || !tool || !sortsOf(tool).includes("cell") || isPlaceless(tool)) return void (editor.selection = undefined);
    if (to.name === from.name) return;
    const goesOn = goesOnAt(from);
    await draw(tool, [...(goesOn ? stroke.trail : [from.name]), to.name], goesOn);
  }

  function tap() {
    const [{ cursor }, { tool }] = [board, stage];
    if (cursor) return tool && !isPlaceless(tool) ? editor.stroke(tool, [cursor.name]) : pick(editor, centre(cursor));
  }

  /** @param {KeyboardEvent} event */
  function carryOut({ key, shiftKey, timeStamp }) {
    const [direction, { selection }] = [ARROWS[key] ?? DIAGONALS[key], editor];
    if (editor.awaitsArrow && key in ARROW_SIGNS) return editor.type(ARROW_SIGNS[key]);
    if (direction) return step(direction, shiftKey);
    if (key === "Escape") return void (editor.selection = undefined);
    if (key === "Delete" || (key === "Backspace" && !selection?.value)) return eraseHere(editor);
    const takesSpace = selection?.isTyped && (selection.tool.keys.includes(" ") || selection.tool.keys.length === 0);
    if (key === "Enter" || (key === " " && !takesSpace)) return tap();
    if ((selection?.tool ?? stage.tool)?.gesture !== "text") return editor.type(key, timeStamp);
  }

  return (event) => {
    const { key } = event;
    const isKnown = key.length === 1 || key in ARROWS || key in DIAGONALS || ["Escape", "Delete", "Backspace", "Enter"].includes(key);
    if (!isKnown || !stage.setting || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    void editor.act(() => carryOut(event));
  };
}
