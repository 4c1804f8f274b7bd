// Finds and tells a puzzle's verdict: first how many solutions it has, and then the reasons, which take longer.

import { button, html } from "../dom.js";
import { ask, draw, sentence, withClues } from "../solver.js";
import { gradeName, say } from "../words.js";

/** @import { messageBox } from "../dom.js" */
/** @import { Word } from "../words.js" */

const SHOWN_REPAIRS = 4;
const RATING_SECONDS = 10;

/** @param {Word} lead @param {string[] | null | undefined} items */
function listed(lead, items) {
  return items?.length ? html("p", {}, `${say(lead)} ${items.join("; ").replaceAll("`", "")}.`) : undefined;
}

/** @param {SolverReport} report */
export function headline({ status, exact, count, reason }) {
  /** @type {Partial<Record<Library.Status, [Tone, string]>>} */
  const verdicts = { none: ["bad", say("none")], unique: ["good", say("unique")], unknown: ["bad", sentence(reason ?? "")] };
  const [tone, text] = verdicts[status] ?? ["", say(exact ? "multiple" : "atLeast", count ?? 2)];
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
  return { lines: [listed("redundant", redundant), allNeeded, listed("additions", additions)], clues: redundant };
}

/** The clues that additions would bring or change. @param {Puzzle} puzzle @param {View} view @param {string[]} additions @param {AbortSignal} signal */
async function cluesOnceAdded(puzzle, view, additions, signal) {
  const { puzzle: text } = await withClues(puzzle, additions, signal);
  const { view: after } = await draw({ ...puzzle, text }, undefined, signal);
  const names = new Map(view.clues.map(({ id, name }) => [id, name]));
  return after.clues.filter(({ id, name }) => names.get(id) !== name);
}

/**
 * Shows the whole verdict. `mark` takes the names of the places that it is about, and `add` any clues that would leave one solution.
 * @param {Puzzle} puzzle @param {View} view
 * @param {{message: ReturnType<typeof messageBox>, notes: Node[], work: Work}} output
 * @param {{mark: (tone: Tone, names: string[]) => void, add?: (clues: string[]) => unknown}} actions
 */
export async function explain(puzzle, view, { message, notes, work }, { mark, add }) {
  const report = await ask(puzzle, { verb: "explain" }, work.signal, { detail: "verdict" }, work.onProgress);
  const [{ tone, element }, { lines, clues }, { additions }] = [headline(report), reasons(report), report];
  const offer = add && additions?.length ? button(say("addClues"), () => add(additions)) : undefined;
  message.show(tone, element, ...lines, offer, ...notes);
  const marked = offer ? await cluesOnceAdded(puzzle, view, additions ?? [], work.signal) : view.clues.filter(({ name }) => clues?.includes(name));
  const places = marked.flatMap((clue) => clue.places);
  mark(tone, places);
  if (places.length > 0) lines.find(Boolean)?.append(` ${say("marked")}`);
  if (report.status !== "unique") return;
  // Some puzzles cannot be rated, and the verdict stands without it.
  const rated = await ask(puzzle, { verb: "rate" }, work.signal, { timeout: RATING_SECONDS }).catch(() => undefined);
  const level = rated?.rating && `${rated.rating.toFixed(1)}, ${gradeName(rated.grade)}`;
  if (level) element.after(html("p", {}, say("rated", level)));
}
