// Sends the library's requests, and gives their reports.

import { button, html } from "./dom.js";
import { preferences } from "./storage.js";
import { send } from "./transport.js";
import { say, settingName } from "./words.js";

/** The texts of the puzzles that the user wants answered, although a rule may not have been read. @type {Set<unknown>} */
export const takenAsRead = new Set();

/**
 * The first report of a request. It fails with a sentence for the user.
 * @param {SolverRequest} request
 * @param {AbortSignal} signal Aborting it stops the work.
 * @param {(share: number) => void} onProgress
 */
export async function run(request, signal, onProgress = () => {}) {
  const settings = { lang: preferences.language, ...request.settings };
  const puzzle = takenAsRead.has(request.input) ? { ...Object(request.puzzle), ignore_unread: true } : request.puzzle;
  const [report] = await send({ ...request, puzzle, settings }, signal, onProgress).catch((error) => {
    signal.throwIfAborted();
    throw error instanceof TypeError ? new Error(say("unreachable")) : failure(error.message, request);
  });
  signal.throwIfAborted();
  if (report.error) throw failure(report.error, request);
  return report;
}

/** Where the library names its option to go on, a button takes its place. @param {string} cause @param {SolverRequest} request */
function failure(cause, { input }) {
  if (!cause.endsWith("⟨ignore_unread⟩")) return new Error(sentence(cause));
  const remedy = button(say("goOnRegardless"), () => {
    takenAsRead.add(input);
    dispatchEvent(new HashChangeEvent("hashchange"));
  });
  return new Error(sentence(cause.slice(0, cause.lastIndexOf(";"))), { cause: remedy });
}

/** The library writes a clause, with the names of settings in angle brackets. @param {string} clause */
export function sentence(clause) {
  const startsWithName = /^(r\d|\S+\.\w+[:,])/.test(clause);
  const capitalised = startsWithName ? clause : clause.replace(/^./, (first) => first.toUpperCase());
  const stop = preferences.language === "zh" && /\p{Script=Han}/u.test(clause) ? "。" : ".";
  return capitalised.replace(/⟨(\w+)⟩/g, (_, name) => settingName(name)).replace(/[.。]?$/, stop);
}

/** A paragraph for each of the library's notes. @param {string[]} notes */
export function remarks(notes = []) {
  return notes.map((note) => html("p", { className: "faint" }, sentence(note)));
}

/** @param {Puzzle} puzzle @param {object} question @param {AbortSignal} signal @param {(share: number) => void} [onProgress] */
export function ask({ family, text }, question, signal, settings = {}, onProgress) {
  return run({ command: "ask", puzzle: { family }, input: text, question, settings }, signal, onProgress);
}

/** @param {Puzzle} puzzle @param {Shown | undefined} shown @param {AbortSignal} signal */
export function draw({ family, text }, shown, signal) {
  return run({ command: "draw", puzzle: { family }, input: text, with: shown }, signal);
}

/** Work of which only the latest counts: starting more cancels what came before. */
export class Latest {
  #controller = new AbortController();

  /** @param {AbortSignal} screen It is aborted when the user leaves the screen. */
  constructor(screen) {
    this.screen = screen;
  }

  start() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return AbortSignal.any([this.screen, this.#controller.signal]);
  }
}
