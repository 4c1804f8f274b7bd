// Sends the library's requests, and gives their reports.

import { preferences } from "./storage.js";
import { send } from "./transport.js";
import { say } from "./words.js";

/**
 * The first report of a request. It fails with a sentence for the user.
 * @param {{command: string, settings?: object, [field: string]: unknown}} request
 * @param {AbortSignal} signal Aborting it stops the work.
 * @returns {Promise<SolverReport>}
 */
export async function run(request, signal) {
  const settings = { lang: preferences.language, ...request.settings };
  const body = JSON.stringify({ ...request, settings });
  const reports = await send(body, signal).catch((error) => {
    signal.throwIfAborted();
    throw new Error(error instanceof TypeError ? say("unreachable") : sentence(error.message));
  });
  signal.throwIfAborted();
  /** @type {SolverReport[]} */
  const [report] = JSON.parse(reports);
  if (report.error) throw new Error(sentence(report.error));
  return report;
}

/** The library writes a clause, with the names of settings in angle brackets. @param {string} clause */
export function sentence(clause) {
  const capitalised = clause.replace(/^(?!r\d)./, (first) => first.toUpperCase());
  return `${capitalised.replace(/[⟨⟩]/g, "")}.`;
}

/** @param {Puzzle} puzzle @param {object} question @param {AbortSignal} signal */
export function ask({ family, text }, question, signal, settings = {}) {
  return run({ command: "ask", puzzle: { family }, input: text, question, settings }, signal);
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
