// One game on the screen: its board, and the controls round it.

import { Board } from "../board/board.js";
import { button, html } from "../dom.js";
import { iconButton } from "../icons.js";
import { sentence } from "../solver.js";
import { prefer, preferences } from "../storage.js";
import { gradeName, say } from "../words.js";
import { clock } from "./clock.js";
import { hints } from "./hints.js";
import { listenToKeys } from "./keyboard.js";
import { brushes, numberPad } from "./keypad.js";
import { Marks } from "./marks.js";
import { Moves } from "./moves.js";
import { referee } from "./referee.js";
import { takeSeat } from "./seat.js";
import { Selection } from "./selection.js";
import { strokes } from "./strokes.js";

/** @import { Game } from "./game.js" */

/**
 * Gives the parts for the screen to place, and `start` for when they are in it.
 * @param {Game} game @param {SolverReport} drawn
 * @param {{screen: HTMLElement, message: Table["message"], signal: AbortSignal, next: () => unknown}} room
 */
export function layTable(game, { view, notes = [] }, { screen, message, signal, next }) {
  const [board, seat] = [new Board(), takeSeat(game.puzzle)];
  const takesNumbers = view.layers.some((layer) => layer.input === "type");
  board.open(view, (place) => place.choices > 0 || (takesNumbers && place.is_cell));
  const moves = new Moves(game, view, board.places);
  const marks = new Marks(board, moves);
  /** @type {Table} */
  const table = { board, game, marks, message, moves, seat, signal, view };
  const [help, review, time] = [hints(table), referee(table, next), clock(table, screen)];
  const selection = takesNumbers ? new Selection(table) : undefined;
  const pad = selection && numberPad(table, selection);
  listenToKeys(table, selection, (mode) => pad?.setMode(mode));
  const [draw, hasLines] = [strokes(table), view.places.some((place) => place.ends)];
  // Where there are both numbers and lines, a press selects its cell and a drag draws.
  board.viewport.onStroke = (start, event) => {
    const isAdding = seat.isAdding || event.shiftKey || event.ctrlKey || event.metaKey;
    const selecting = selection?.stroke(start, isAdding);
    return !selection || (hasLines && !isAdding) ? draw(start, event) : selecting;
  };

  board.element.ondblclick = () => selection?.spread();
  // After a click on a control, Space must act on the board and not repeat the click.
  const returnFocus = (/** @type {MouseEvent} */ { detail, target }) =>
    detail > 0 && target instanceof Element && target.closest(".playing :is(.controls, .extras)") && board.setCursor(board.cursor);
  screen.addEventListener("click", returnFocus, { signal });

  const undo = iconButton("undo", say("undo"), () => game.travel("past"));
  const redo = iconButton("redo", say("redo"), () => game.travel("future"));
  const trial = button(say("trial"), () => game.startTrial());
  const verdict = html("div", { className: "row verdict" }, html("span", {}, say("onTrial")), button(say("keep"), () => game.endTrial(true)), button(say("discard"), () => game.endTrial(false)));
  function showState() {
    [undo.disabled, redo.disabled] = [game.progress.past.length === 0, game.progress.future.length === 0];
    [trial.disabled, verdict.hidden] = [game.isOnTrial, !game.isOnTrial];
    board.mark("tried", game.all("before").map(([key]) => key.slice(key.indexOf(" ") + 1)).filter((name) => game.get("mark", name) === undefined));
    selection?.show();
  }
  game.onChange = (keys) => marks.update(keys);
  game.onMove = (keys) => {
    showState();
    if (seat.hint && seat.hint.entries !== game.entries) help.clear();
    review(keys);
  };
  addEventListener("storage", () => game.follow(), { signal });

  /** @param {"showsConflicts" | "showsCandidates" | "highlights" | "fadesClues"} name */
  function option(name) {
    const box = html("input", { type: "checkbox", checked: preferences[name] });
    box.onchange = () => {
      prefer({ [name]: box.checked });
      marks.redrawAll();
      game.onMove([]);
    };
    return html("label", { className: "switch" }, box, say(name));
  }

  /** After a finish it is a new attempt, with its own time and hints. */
  function restart() {
    const wasFinished = game.finish !== undefined;
    game.restart();
    if (!wasFinished) return;
    game.save({ hints: 0 });
    time.reset();
  }

  async function start() {
    const saved = selection?.places ?? [];
    const first = view.places.find((place) => place.choices > 0);
    selection?.set(saved.length > 0 || !first ? saved : [first], false);
    showState();
    time.start();
    await review();
    help.resume();
  }

  const usage = view.layers.map(({ input }, layer) => {
    const place = view.places.find((it) => it.layer === layer && it.choices > 0);
    return say(place?.holds !== undefined ? "carry" : place?.ends ? "line" : input);
  });
  const { title, author, rules } = view.credits;
  const facts = [title && view.title, author, gradeName(game.progress.grade)].filter(Boolean).join(" · ");
  const allRules = [rules, [view.rules, ...view.notes, ...notes.map(sentence)].join(" ")].filter(Boolean).join("\n\n");
  return {
    start,
    board: board.element,
    heading: [html("div", { className: "title" }, html("h1", {}, title || view.title), html("div", { className: "faint" }, facts)), time.timer, time.pause],
    task: view.label && html("p", { className: "task" }, sentence(view.label)),
    rules: html("p", { className: "rules" }, allRules),
    entering: [verdict, ...(pad?.elements ?? [brushes(table)])],
    actions: [undo, redo, board.zoomButtons, help.hint],
    extras: [
      html("div", { className: "row" }, help.check, trial, button(say("restart"), restart)),
      html("div", {}, option("showsConflicts"), option("fadesClues"), takesNumbers && option("highlights"), takesNumbers && option("showsCandidates")),
      html("p", { className: "rules narrow" }, allRules),
      html("p", { className: "faint" }, [...new Set(usage), say("zooming")].join(" ")),
    ],
  };
}
