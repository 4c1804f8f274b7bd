// The controls that show a puzzle's solutions one by one, or the values that each place can take.

import { button, fill, html } from "../dom.js";
import { Latest, run } from "../solver.js";
import { say } from "../words.js";
import { about } from "./draft.js";

const SHOWN_SOLUTIONS = 20;

/** It is kept, so that the candidates follow each change. */
let showsCandidates = false;

/** `show` takes nothing for the puzzle alone. @param {(drawings?: Drawing[]) => void} show @param {AbortSignal} screen */
export function createSolutions(show, screen) {
  const [element, latest] = [html("div", { className: "row solutions" }), new Latest(screen)];
  /** The solution that is shown. @type {string | undefined} */
  let solution;

  function clear() {
    latest.start();
    solution = undefined;
    fill(element);
  }

  /** For a puzzle that has a solution. @param {Version} version @param {boolean} hasGrid */
  async function offer(version, hasGrid) {
    const [box, legend] = [html("input", { type: "checkbox", checked: showsCandidates }), html("p", { className: "faint", role: "status" })];
    /** @type {Library.SolutionReport[] | undefined} */
    let all;
    let next = 0;

    /** @param {(signal: AbortSignal) => Promise<Shown | undefined>} find */
    async function display(find) {
      const signal = latest.start();
      legend.textContent = say("working");
      try {
        const what = await find(signal);
        show(what && (await run({ command: "draw", ...about(version), with: what }, signal)).view.drawings);
        legend.textContent = showsCandidates ? say("candidatesKey") : "";
      } catch (error) {
        if (!signal.aborted && error instanceof Error) legend.textContent = error.message;
      }
    }

    /** @param {AbortSignal} signal */
    async function step(signal) {
      box.checked = showsCandidates = false;
      all ??= (await run({ command: "ask", ...about(version), question: { verb: "solve", limit: SHOWN_SOLUTIONS } }, signal)).solutions ?? [];
      solution = all[next]?.line;
      next = (next + 1) % (all.length + 1);
      stepper.textContent = next < all.length ? say("showSolution", next + 1) : say("showPuzzle");
      return solution === undefined ? undefined : { solution };
    }

    function showCandidates() {
      [showsCandidates, solution, next, stepper.textContent] = [box.checked, undefined, 0, say("showSolution", 1)];
      return display(async () => (showsCandidates ? { candidates: {} } : undefined));
    }

    const stepper = button(say("showSolution", 1), () => display(step));
    box.onchange = showCandidates;
    fill(element, stepper, hasGrid && html("label", { className: "switch" }, box, say("candidates")), legend);
    if (showsCandidates && hasGrid) await showCandidates();
  }
  return { element, clear, offer, shown: () => solution };
}
