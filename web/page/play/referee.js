// Asks the library what it makes of the marks after each move, and shows that: conflicts, finished clues, and the finish.

import { draw, sentence } from "../solver.js";
import { preferences } from "../storage.js";
import { say } from "../words.js";
import { congratulate, throwConfetti } from "./finish.js";
import { pointing } from "./hints.js";
import { savedSeconds } from "./saves.js";

/**
 * Gives a function that takes the keys of the latest move. One request is under way at a time, since a cancelled one costs a worker.
 * @param {Table} table @param {() => unknown} next
 */
export function referee(table, next) {
  const { board, game, marks, message, moves, seat, signal, view } = table;
  /** @type {{entries: string, report: SolverReport} | undefined} */
  let known;
  let [isAsking, latest] = [false, /** @type {string[]} */ ([])];

  /** A line that is not drawn is not at fault. @param {string} name */
  function isShown(name) {
    const place = board.places.get(name);
    return place && (!place.ends || moves.chosen(place) >= 0);
  }

  /** @param {SolverReport} report */
  function show({ status, review }) {
    const isSolved = board.element.classList.toggle("solved", status === "solved");
    const violations = preferences.showsConflicts ? review.violations : [];
    marks.follow(review);
    board.mark("wrong", violations.flatMap((it) => it.places).filter(isShown));
    board.markClues("broken", violations.flatMap((it) => it.clue ?? []));
    board.markClues("finished", preferences.fadesClues && !isSolved ? review.finished : []);
    if (isSolved) game.noteFinish(savedSeconds(game.puzzle));
    if (isSolved !== game.progress.isSolved) {
      game.save({ isSolved });
      if (isSolved && latest.length > 0) throwConfetti(board.element);
    }
    if (isSolved) return congratulate(table, next);
    if (seat.hint) return;
    const told = violations.find((it) => it.places.some((name) => latest.includes(`mark ${name}`))) ?? violations[0];
    const isFull = view.hints_take_entries && view.places.every((place) => place.choices === 0 || moves.chosen(place) >= 0);
    const complaint = told ? pointing(table, sentence(told.sentence)) : isFull && say("fullButWrong");
    message.show(complaint || !game.isSaved ? "bad" : "", complaint || review.remark, !game.isSaved && say("notSaved"));
  }

  return async (/** @type {string[]} */ keys = []) => {
    if (keys.some((key) => key.startsWith("mark "))) latest = keys;
    if (isAsking) return;
    isAsking = true;
    try {
      for (let entries = game.entries; entries !== known?.entries; entries = game.entries) {
        known = { entries, report: await draw(game.puzzle, { review: entries }, signal) };
      }
      show(known.report);
    } catch (error) {
      message.fail(error);
    }
    isAsking = false;
  };
}
