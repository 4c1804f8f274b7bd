// The keys of a setter's board.

import { ARROWS } from "../board/keys.js";
import { centre, placeAt } from "../board/places.js";
import { isPlaceless } from "./editor.js";
import { CELL } from "../board/drawing.js";
import { pick } from "./pointer.js";
import { sortsOf } from "./stage.js";

/** @import { Editor } from "./editor.js" */

/** As on a numeric keypad. @type {Record<string, Point | undefined>} */
const DIAGONALS = { Home: [-1, -1], PageUp: [1, -1], End: [-1, 1], PageDown: [1, 1] };

/** Takes away what is selected, or else what is at the cursor. @param {Editor} editor */
export function eraseHere(editor) {
  const [selected, { board, setting, toolName }] = [editor.selectedPieces(), editor.stage];
  const own = setting?.pieces.filter(({ tool, at }) => tool === toolName && at.includes(board.cursor?.name ?? "")) ?? [];
  const found = selected.length > 0 ? selected : own.slice(-1);
  return found.length > 0 ? editor.remove(found) : board.cursor && pick(editor, centre(board.cursor), true);
}

/** @param {Editor} editor @returns {(event: KeyboardEvent) => void} */
export function keyHandler(editor) {
  const { stage } = editor;
  const { board } = stage;
  /** The stroke that Shift and the arrows are making, and the puzzle that it started from. @type {{trail: string[], base?: Version}} */
  let stroke = { trail: [] };

  /** @param {Point} direction @param {boolean} draws */
  async function step([right, down], draws) {
    const [from, tool] = [board.cursor, stage.tool ?? editor.selection?.tool];
    if (!from) return;
    const [x, y] = centre(from);
    if (right && down) board.setCursor(placeAt(stage.reach, [x + right * CELL, y + down * CELL]) ?? from);
    else board.moveCursor(stage.reach, [right, down]);
    const to = board.cursor ?? from;
    if (!draws || !tool || !sortsOf(tool).includes("cell") || isPlaceless(tool)) return void (editor.selection = undefined);
    if (to.name === from.name) return;
    const goesOn = stroke.trail.at(-1) === from.name && !editor.selection?.isTyped && stroke.base === editor.selection?.base;
    const trail = [...(goesOn ? stroke.trail : [from.name]), to.name];
    await editor.stroke(tool, trail, goesOn).finally(() => (stroke = { trail, base: editor.selection?.base }));
  }

  function tap() {
    const [{ cursor }, { tool }] = [board, stage];
    if (cursor) return tool && !isPlaceless(tool) ? editor.stroke(tool, [cursor.name]) : pick(editor, centre(cursor));
  }

  /** @param {KeyboardEvent} event */
  function carryOut({ key, shiftKey, timeStamp }) {
    const [direction, { selection }] = [ARROWS[key] ?? DIAGONALS[key], editor];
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
