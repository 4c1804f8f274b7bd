// The controls that show a puzzle's solutions one by one, or the values that each cell can take.

import { button, html } from "../dom.js";
import { ask } from "../solver.js";
import { say } from "../words.js";

const SHOWN_SOLUTIONS = 20;

/** It is kept, so that the candidates follow each change. */
let showsCandidates = false;

/** `show` takes nothing for the puzzle alone. @param {Puzzle} puzzle @param {(what?: Shown) => unknown} show @param {AbortSignal} signal */
export async function solutionControls(puzzle, show, signal) {
  const { solutions = [] } = await ask(puzzle, { verb: "solve", limit: SHOWN_SOLUTIONS }, signal);
  const candidates = html("input", { type: "checkbox", checked: showsCandidates });
  let next = 0;
  async function step() {
    candidates.checked = showsCandidates = false;
    await show(solutions[next] && { solution: solutions[next].line });
    next = (next + 1) % (solutions.length + 1);
    stepper.textContent = next < solutions.length ? say("showSolution", next + 1) : say("showPuzzle");
  }
  const stepper = button(say("showSolution", 1), step, "primary");
  candidates.onchange = () => {
    showsCandidates = candidates.checked;
    show(showsCandidates ? { candidates: {} } : undefined);
  };
  if (showsCandidates) await show({ candidates: {} });
  return { stepper, candidates: html("label", { className: "switch" }, candidates, say("candidates")) };
}
