// Turns the pointer, the keyboard and the keypad into moves.

import { button, html } from "../dom.js";
import { choicesAt } from "./game.js";
import { say } from "../words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Game } from "./game.js" */

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Two digits within so many milliseconds make one number. */
export const TYPING_PAUSE = 900;

/**
 * Listens until `signal` is aborted, and calls `changed` after each change. It gives the keypad, if there is one.
 * @param {{board: Board, game: Game, view: View, changed: () => void, signal: AbortSignal}} play
 */
export function listen({ board, game, view, changed, signal }) {
  /** @param {Place | undefined} place */
  const inputAt = (place) => place && view.layers[place.layer].input;
  const typedLayer = view.layers.find((layer) => layer.input === "type");
  const pencil = button(say("pencil"), switchPencil);
  pencil.ariaPressed = "false";
  let typed = { label: "", time: -Infinity, place: board.selected, moves: 0 };
  /** @type {{at: Point, isBackwards: boolean, change?: {layer: number, old?: string, next?: string}} | undefined} */
  let stroke;

  function switchPencil() {
    pencil.ariaPressed = String(pencil.ariaPressed !== "true");
  }

  /** @param {(name: string) => void} change */
  function atSelected(change) {
    if (!board.selected?.choices) return;
    board.select(board.selected);
    game.beginMove();
    change(board.selected.name);
    changed();
  }

  /** @param {Choice} choice */
  function write(choice) {
    if (!choicesAt(view, board.selected).includes(choice)) return;
    const { label, suffix } = choice;
    const isPencil = pencil.ariaPressed === "true";
    atSelected((name) => (isPencil ? game.togglePencil(name, label) : game.mark(name, suffix)));
  }

  /** Gives the selected place its next choice, or its one before. @param {number} step */
  function cycle(step) {
    const suffixes = choicesAt(view, board.selected).map((it) => it.suffix);
    const all = [...suffixes, undefined];
    atSelected((name) => {
      const index = all.indexOf(game.position.marks[name]) + step;
      game.mark(name, all.at(index % all.length));
    });
  }

  /** @param {KeyboardEvent} event */
  function type({ key, timeStamp }) {
    /** @param {string} label */
    const labelled = (label) => choicesAt(view, board.selected).find((it) => it.label === label.toUpperCase());
    const isLastMove = typed.place === board.selected && typed.moves === game.past.length;
    const goesOn = isLastMove && pencil.ariaPressed !== "true" && timeStamp - typed.time < TYPING_PAUSE;
    const longer = goesOn ? labelled(typed.label + key) : undefined;
    const choice = longer ?? labelled(key);
    if (!choice) return false;
    if (longer) game.undo();
    write(choice);
    typed = { label: choice.label, time: timeStamp, place: board.selected, moves: game.past.length };
    return true;
  }

  const erase = () => atSelected((name) => game.erase(name));

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, target } = event;
    const [arrow, isOnBoard] = [ARROWS[key], board.element.contains(/** @type {Node} */ (target))];
    const isTyped = inputAt(board.selected) === "type";
    if (target instanceof HTMLSelectElement || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (!["z", "y"].includes(key.toLowerCase())) return;
      if (key.toLowerCase() === "y" || event.shiftKey) game.redo();
      else game.undo();
      changed();
    } else if (arrow) board.move(arrow);
    else if (["Backspace", "Delete"].includes(key)) erase();
    else if (isOnBoard && [" ", "Enter"].includes(key)) {
      if (isTyped) switchPencil();
      else cycle(event.shiftKey ? -1 : 1);
    } else if (!isTyped || !type(event)) return;
    event.preventDefault();
  }

  /** @param {Place | undefined} place @param {boolean} isBackwards */
  function tap(place, isBackwards) {
    if (!place) return;
    board.select(place);
    if (inputAt(place) !== "type") cycle(isBackwards ? -1 : 1);
  }

  /** A stroke stays within the layer of the first place that it meets. @param {Place} place */
  const isInStroke = (place) => (stroke?.change ? place.layer === stroke.change.layer : inputAt(place) === "drag");

  /** The first place that a stroke meets is tapped. Later ones that had its old mark get its new one. @param {Point} to */
  function extendStroke(to) {
    if (!stroke) return;
    for (const place of board.placesBetween(stroke.at, to, isInStroke)) {
      const old = game.position.marks[place.name];
      if (!stroke.change) {
        tap(place, stroke.isBackwards);
        stroke.change = { layer: place.layer, old, next: game.position.marks[place.name] };
      } else if (isInStroke(place) && old === stroke.change.old) {
        game.mark(place.name, stroke.change.next);
        changed();
      }
    }
    stroke.at = to;
  }

  /** @param {PointerEvent} event */
  function startStroke(event) {
    stroke = { at: board.pointOf(event), isBackwards: event.button === 2 };
    extendStroke(stroke.at);
  }

  /** A stroke that met no place is a tap on one nearby. */
  function endStroke() {
    if (stroke && !stroke.change) tap(board.placeNear(stroke.at), stroke.isBackwards);
    stroke = undefined;
  }

  const { element } = board;
  document.addEventListener("keydown", press, { signal });
  if (view.layers.some((layer) => layer.input === "drag")) {
    element.addEventListener("pointerdown", startStroke, { signal });
    element.addEventListener("pointermove", (it) => extendStroke(board.pointOf(it)), { signal });
    document.addEventListener("pointerup", endStroke, { signal });
    document.addEventListener("pointercancel", () => (stroke = undefined), { signal });
  } else {
    // A click does not come from a finger that scrolls the page.
    element.addEventListener("click", (it) => tap(board.placeNear(board.pointOf(it)), false), { signal });
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  if (!typedLayer) return undefined;
  const keys = typedLayer.choices.map((choice) => button(choice.label, () => write(choice)));
  const eraser = Object.assign(button("⌫", erase), { ariaLabel: say("erase") });
  return { keys: html("div", { className: "keypad" }, ...keys, eraser), pencil };
}
