// Asks the library what it makes of the marks after each move, and shows that: conflicts, finished clues, and the finish.

import { draw, sentence } from "../solver.js";
import { preferences } from "../storage.js";
import { say } from "../words.js";
import { congratulate, throwConfetti } from "./finish.js";
import { pointing } from "./hints.js";

/**
 * Gives a function that takes the keys of the latest move. One request is under way at a time, since a cancelled one costs a worker.
 * @param {Table} table @param {() => unknown} next
 */
export function referee(table, next) {
  const { board, game, marks, message, seat, signal } = table;
  /** @type {{entries: string, report: SolverReport} | undefined} */
  let known;
  let [isAsking, latest] = [false, /** @type {string[]} */ ([])];

  /** @param {SolverReport} report */
  function show({ status, review }) {
    const isSolved = board.element.classList.toggle("solved", status === "solved");
    const violations = preferences.showsConflicts ? review.violations : [];
    marks.follow(review);
    board.mark("wrong", violations.flatMap((it) => it.places));
    board.markClues("broken", violations.flatMap((it) => it.clue ?? []));
    board.markClues("finished", preferences.fadesClues && !isSolved ? review.finished : []);
    if (isSolved !== game.progress.isSolved) {
      game.save({ isSolved });
      if (isSolved && latest.length > 0) throwConfetti(board.element);
    }
    if (isSolved) return congratulate(table, next);
    if (seat.hint) return;
    const told = violations.find((it) => it.places.some((name) => latest.includes(`mark ${name}`))) ?? violations[0];
    message.show("bad", told && pointing(table, sentence(told.sentence)), !game.isSaved && say("notSaved"));
  }

  return async (/** @type {string[]} */ keys = []) => {
    if (keys.some((key) => key.startsWith("mark "))) latest = keys;
    if (isAsking) return;
    isAsking = true;
    try {
      for (let entries = game.entries.join(" "); entries !== known?.entries; entries = game.entries.join(" ")) {
        known = { entries, report: await draw(game.puzzle, { review: entries }, signal) };
      }
      show(known.report);
    } catch (error) {
      message.fail(error);
    }
    isAsking = false;
  };
}
