// Finds and tells a puzzle's verdict: first how many solutions it has, and then the reasons, which take longer.

import { button, html } from "./dom.js";
import { ask, run, sentence } from "./solver.js";
import { gradeName, say } from "./words.js";

/** @import { messageBox } from "./dom.js" */
/** @import { Word } from "./words.js" */

const SHOWN_REPAIRS = 4;
const RATING_SECONDS = 10;

/** @param {Word} lead @param {string[] | null | undefined} items */
function listed(lead, items) {
  return items?.length ? html("p", {}, `${say(lead)} ${items.join("; ").replaceAll("`", "")}.`) : undefined;
}

/** @param {SolverReport} report */
export function headline({ status, exact, count, reason }) {
  const [tone, text] = /** @type {[Tone, string]} */ (
    { none: ["bad", say("none")], unique: ["good", say("unique")], unknown: ["bad", sentence(reason ?? "")] }[status] ?? [
      "",
      say(exact ? "multiple" : "atLeast", count ?? 2),
    ]
  );
  return { tone, element: html("strong", {}, text) };
}

/** The paragraphs that follow the headline, and the clues that they are about. @param {SolverReport} report */
function reasons({ status, conflict, near_misses = [], mends = [], redundant, additions }) {
  if (status === "none") {
    const repairs = mends.filter((it) => it.unique).slice(0, SHOWN_REPAIRS);
    const named = repairs.map(({ clue, change }) => (change ? `${clue} → ${change}` : say("without", clue)));
    const advice = near_misses.map((it) => html("p", {}, it));
    return { lines: [listed("clashing", conflict), listed("repairs", named), ...advice], clues: conflict };
  }
  const allNeeded = redundant?.length === 0 ? html("p", {}, say("noRedundant")) : undefined;
  return { lines: [listed("redundant", redundant), allNeeded, listed("additions", additions)], clues: redundant ?? additions };
}

/**
 * Shows the whole verdict. `mark` takes the names of the places that it is about, and `add` any clues that would leave one solution.
 * @param {Puzzle} puzzle
 * @param {{message: ReturnType<typeof messageBox>, notes: Node[], work: Work}} output
 * @param {{mark: (tone: Tone, names: string[]) => void, add?: (clues: string[]) => unknown}} actions
 */
export async function explain(puzzle, { message, notes, work }, { mark, add }) {
  const report = await ask(puzzle, { verb: "explain" }, work.signal, { detail: "verdict" }, work.onProgress);
  const [{ tone, element }, { lines, clues }, { additions }] = [headline(report), reasons(report), report];
  const offer = add && additions?.length ? button(say("addClues"), () => add(additions)) : undefined;
  message.show(tone, element, ...lines, offer, ...notes);
  const request = { command: "locate", puzzle: { family: puzzle.family }, input: puzzle.text, clues };
  const { places } = clues?.length ? await run(request, work.signal) : { places: [] };
  mark(tone, places);
  if (places.length > 0) lines.find(Boolean)?.append(` ${say("marked")}`);
  if (report.status !== "unique") return;
  // Some puzzles cannot be rated, and the verdict stands without it.
  const rated = await ask(puzzle, { verb: "rate" }, work.signal, { timeout: RATING_SECONDS }).catch(() => undefined);
  const level = rated?.rating && `${rated.rating.toFixed(1)}, ${gradeName(rated.grade)}`;
  if (level) element.after(html("p", {}, say("rated", level)));
}
