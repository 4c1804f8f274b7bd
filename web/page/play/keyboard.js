// Turns keys into moves.

import { ARROWS, wayInHistory } from "../board/keys.js";
import { MODES } from "./keypad.js";

/** @import { Selection } from "./selection.js" */

/** `selection` is there if numbers are written. @param {Table} table @param {Selection | undefined} selection @param {(mode: Mode) => void} setMode */
export function listenToKeys({ board, game, moves, seat, signal, view }, selection, setMode) {
  const free = view.places.filter((place) => place.choices > 0);
  // Given cells are stops too, so that the arrow keys go straight.
  const stops = free.every((place) => place.is_cell) ? view.places.filter((place) => place.is_cell) : free;

  /** On some keyboards a digit itself needs Shift, which then chooses no mode. @param {KeyboardEvent} event @param {Selection} selection */
  function writeWith({ key, code, shiftKey, ctrlKey, metaKey }, selection) {
    const [isHeld, digit] = [ctrlKey || metaKey, /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]];
    const isCapital = shiftKey && /^[A-Z]$/.test(key) && selection.hasLetters;
    if (!isHeld) return selection.type(key, isCapital ? "corner" : seat.mode) || (digit && selection.type(digit, shiftKey ? "corner" : seat.mode));
    return digit && selection.type(digit, shiftKey ? "colour" : "centre");
  }

  /** It tells whether the key meant something. @param {KeyboardEvent} event */
  function act(event) {
    const [{ shiftKey, target }, key, arrow] = [event, event.key.toLowerCase(), ARROWS[event.key]];
    const [{ cursor }, isHeld, way] = [board, event.ctrlKey || event.metaKey, wayInHistory(event)];
    if (way) game.travel(way);
    else if (isHeld && key === "a" && selection) selection.set(selection.cells);
    else if (key === "escape" && selection) selection.set([]);
    else if (arrow && cursor) {
      board.moveCursor(stops, arrow);
      const next = board.cursor ?? cursor;
      if (selection) selection.set(shiftKey || isHeld ? [...selection.places, next] : [next]);
      else if (shiftKey && next.layer === cursor.layer) game.play(moves.marking([next], moves.chosen(cursor)));
    } else if (["backspace", "delete"].includes(key) && cursor) {
      if (selection) selection.erase(seat.mode);
      else game.play(moves.erasing([cursor], ["mark", "colour"]));
    } else if ([" ", "enter"].includes(key) && cursor && board.element.contains(/** @type {Node} */ (target))) {
      if (selection && cursor.is_cell) setMode(MODES[(MODES.indexOf(seat.mode) + (shiftKey ? MODES.length - 1 : 1)) % MODES.length]);
      else game.play(moves.marking([cursor], moves.next(cursor, shiftKey ? -1 : 1)));
    } else if (!selection) {
      const choice = cursor && !isHeld ? moves.choices(cursor).findIndex(({ keys }) => keys?.includes(key)) : -1;
      if (!cursor || choice < 0) return false;
      game.play(moves.marking([cursor], moves.chosen(cursor) === choice ? -1 : choice));
    } else if (!writeWith(event, selection)) {
      if (key !== "0" || isHeld) return false;
      selection.erase(seat.mode);
    }
    return true;
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const isElsewhere = event.target instanceof Element && event.target.closest("select, dialog, input:not([type=checkbox])");
    if (!isElsewhere && !event.altKey && !seat.isPaused && act(event)) event.preventDefault();
  }
  document.addEventListener("keydown", press, { signal });
}
