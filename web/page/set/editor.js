// Draws clues on the board with the tools that the library lists. A stroke is only the names of its cells.

import { button, field, fill, html, offer } from "../dom.js";
import { ARROWS } from "../board/places.js";
import { TYPING_PAUSE } from "../play/selection.js";
import { Latest, run } from "../solver.js";
import { say } from "../words.js";

/** @import { Board } from "../board/board.js" */

/**
 * `draft` holds the puzzle. Its `replace` takes the new text, the notes on it, and whether that is a step of its own to undo.
 * @param {Board} board
 * @param {{puzzle: () => Puzzle, replace: (text: string, notes: string[], isNewStep: boolean) => void}} draft
 * @param {AbortSignal} signal
 */
export function editor(board, draft, signal) {
  const [list, value] = [html("select"), html("input", { size: 6, autocomplete: "off" })];
  const help = html("p", { className: "faint", role: "status" });
  const applyButton = button(say("apply"), () => apply());
  /** @type {Tool[]} */
  let tools = [];
  /** Each change of the value is applied to `base`, the puzzle before the stroke. @type {{cells: string[], base?: Puzzle}} */
  let stroke = { cells: [] };
  let [edits, isDragging, lastKeyTime] = [Promise.resolve(), false, 0];
  const editing = new Latest(signal);
  let editSignal = editing.start();
  const tool = () => tools[list.selectedIndex];

  function showHelp() {
    help.className = "faint";
    help.textContent = tool()?.help ?? "";
    value.disabled = tool()?.value === "none";
    applyButton.hidden = tool()?.takes_cells;
  }

  /** @param {Place} [place] */
  function begin(place) {
    stroke = { cells: place ? [place.name] : [] };
    value.value = "";
    if (place) board.select(place);
    board.trace(stroke.cells);
    showHelp();
  }

  /** Going back shortens the stroke. @param {Place} place */
  function extend(place) {
    if (stroke.cells.at(-2) === place.name) stroke.cells.pop();
    else if (!stroke.cells.includes(place.name)) stroke.cells.push(place.name);
    board.select(place);
    board.trace(stroke.cells);
  }

  /** Edits wait for each other, since each needs the text that the last one gave. */
  function apply({ name, takes_cells, value: need } = tool()) {
    if (takes_cells && stroke.cells.length === 0 && board.selected) stroke.cells.push(board.selected.name);
    const own = takes_cells || need !== "none" ? stroke : { cells: [] };
    const request = { tool: name, cells: takes_cells ? [...own.cells] : [], value: need === "none" ? "" : value.value };
    const signal = editSignal;
    async function edit() {
      signal.throwIfAborted();
      const base = own.base ?? draft.puzzle();
      if (need === "required" && !request.value.trim()) return own.base && draft.replace(base.text, [], false);
      const report = await run({ command: "edit", puzzle: { family: base.family }, input: base.text, ...request }, signal);
      draft.replace(report.puzzle, report.notes ?? [], !own.base);
      own.base = base;
      showHelp();
    }
    edits = edits.then(edit).catch((error) => {
      if (signal.aborted) return;
      help.className = "problem";
      help.textContent = error.message;
    });
  }

  function erase() {
    stroke = { cells: stroke.cells };
    value.value = "";
    apply(tools.find((it) => it.name === "erase"));
    stroke = { cells: stroke.cells };
  }

  /** A digit after a pause starts a new number, so that a clue can be typed over. @param {KeyboardEvent} event */
  function type({ key, timeStamp }) {
    const isFull = value.value.length >= (tool().most_characters ?? Infinity);
    const isNew = isFull || (timeStamp - lastKeyTime > TYPING_PAUSE && /^\d+$/.test(value.value + key));
    value.value = key === "Backspace" ? value.value.slice(0, -1) : (isNew ? "" : value.value) + key;
    lastKeyTime = timeStamp;
    apply();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const [{ key }, arrow] = [event, ARROWS[event.key]];
    if (!tool() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && board.selected) {
      if (stroke.cells.length === 0) begin(board.selected);
      board.move(arrow);
      (event.shiftKey ? extend : begin)(board.selected);
    } else if (key === "Delete" || (key === "Backspace" && !value.value)) erase();
    else if (key === "Enter" || (key === " " && !value.value)) apply();
    else if (tool().value !== "none" && (key.length === 1 || key === "Backspace")) type(event);
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  function startDrag(event) {
    const place = tool()?.takes_cells && board.placeNear(board.pointOf(event));
    if (!place) return;
    isDragging = true;
    begin(place);
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    const places = isDragging ? board.placesTowards(board.pointOf(event)) : [];
    places.forEach(extend);
  }

  /** @param {PointerEvent} event */
  function endDrag(event) {
    if (!isDragging) return;
    isDragging = false;
    if (tool().value !== "required") apply();
    // A phone shows its keyboard only for a field.
    if (tool().value !== "none" && event.pointerType === "touch") setTimeout(() => value.focus({ preventScroll: true }));
  }

  board.element.addEventListener("keydown", press, { signal });
  board.element.addEventListener("pointerdown", startDrag, { signal });
  board.element.addEventListener("pointermove", drag, { signal });
  document.addEventListener("pointerup", endDrag, { signal });
  list.onchange = () => begin();
  value.onkeydown = ({ key }) => key === "Backspace" && !value.value && stroke.cells.length > 0 && setTimeout(erase);
  value.oninput = () => apply();
  const controls = html("div", { className: "row", hidden: true }, field("tool", list), field("value", value), applyButton);

  /** @param {Tool[]} all */
  function offerTools(all) {
    const isSame = JSON.stringify(all) === JSON.stringify(tools);
    [tools, controls.hidden] = [all, all.length === 0];
    if (isSame) return;
    offer(list, all.map(({ name, label }) => [name, label]), list.value);
    begin();
    if (all.length === 0) fill(help);
  }

  /** For a change that came from elsewhere, which an edit that is still on its way must not overwrite. */
  function endStroke() {
    editSignal = editing.start();
    begin();
  }
  return { controls, help, offerTools, endStroke };
}
