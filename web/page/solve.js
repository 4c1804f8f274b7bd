// The screen to solve in: a puzzle's text or link, its picture, and the verdict after each change.

import { Board, picture } from "./board.js";
import { button, fill, html, messageBox, offer } from "./dom.js";
import { address, showInAddress } from "./navigation.js";
import { Latest, ask, draw, sentence } from "./solver.js";
import { saveDraft, savedDraft, savedGames } from "./storage.js";
import { gradeName, say } from "./words.js";

const SHOWN_SOLUTIONS = 20;
/** Milliseconds without a key press, after which the text is read. */
const PAUSE = 200;

/** @param {string} lead @param {string[] | null | undefined} items */
function listed(lead, items) {
  return items?.length ? html("p", {}, `${lead} ${items.join("; ")}.`) : undefined;
}

/** @param {View} view */
function saveSvg({ drawings, family }) {
  drawings.forEach((drawing) => {
    const text = new XMLSerializer().serializeToString(picture(drawing));
    const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
    html("a", { href, download: `${family}.svg` }).click();
    URL.revokeObjectURL(href);
  });
}

/** The sentences of a verdict, and the clues that it marks. @param {SolverReport} report */
function verdict(report) {
  /** @param {string} text */
  const strong = (text) => html("strong", {}, text);
  if (report.status === "none") {
    const advice = (report.near_misses ?? []).map((it) => html("p", {}, it));
    const lines = [strong(say("none")), listed(say("clashing"), report.conflict), ...advice];
    return { tone: /** @type {const} */ ("bad"), lines, marked: report.conflict };
  }
  if (report.status === "unique") {
    const needed = report.redundant?.length === 0 && html("p", {}, say("noRedundant"));
    const lines = [strong(say("unique")), listed(say("redundant"), report.redundant), needed];
    return { tone: /** @type {const} */ ("good"), lines, marked: report.redundant };
  }
  const count = strong(say(report.exact ? "multiple" : "atLeast", report.count ?? 2));
  const lines = [count, listed(say("additions"), report.additions)];
  return { tone: /** @type {const} */ (""), lines, marked: report.additions };
}

/**
 * @param {HTMLElement} screen
 * @param {{menu: MenuItem[], puzzle?: Puzzle, problem?: string, signal: AbortSignal}} context
 */
export async function showSolve(screen, { menu, puzzle, problem, signal }) {
  const first = puzzle ?? (problem ? undefined : (savedDraft() ?? savedGames().at(0)));
  const [board, message, work, stepping] = [new Board(), messageBox(), new Latest(signal), new Latest(signal)];
  const [family, actions] = [html("select"), html("div", { className: "row" })];
  const text = html("textarea", { value: first?.text ?? "", spellcheck: false });
  const families = menu.filter((item, at) => menu.findIndex((it) => it.puzzle.family === item.puzzle.family) === at);
  offer(family, families.map((item) => [item.puzzle.family, item.title]), first?.family ?? "");
  const fields = [html("label", {}, say("kind"), family), html("label", {}, say("paste"), text)];
  fill(screen, board.element, html("div", { className: "panel" }, ...fields, actions, message.element));

  /** @param {AbortSignal} signal */
  async function judge(signal) {
    stepping.start();
    fill(actions);
    fill(board.element);
    const typed = { family: family.value, text: text.value };
    showInAddress("solve", typed.text ? typed : undefined);
    if (!typed.text.trim()) return message.show("", say("invitation"));
    const stop = () => {
      work.start();
      message.show("");
    };
    message.show("", say("working"), button(say("cancel"), stop));
    const { view, notes } = await draw(typed, undefined, signal).catch((error) => {
      throw signal.aborted ? error : new Error(`${error.message} ${say("unread")}`);
    });
    const puzzle = { ...typed, family: (family.value = view.family) };
    let shown = view;
    board.open(view, false);
    const play = () => (location.hash = address("play", puzzle));
    fill(actions, button(say("playThis"), play), button(say("saveSvg"), () => saveSvg(shown)));

    const report = await ask(puzzle, { verb: "explain" }, signal, { detail: "verdict" });
    if (report.status === "unknown") return message.show("bad", sentence(report.reason ?? ""));
    const { tone, lines, marked } = verdict(report);
    const remarks = [...view.notes, ...(notes ?? []).map(sentence)].map((it) => html("p", { className: "faint" }, it));
    const words = new Set(marked?.flatMap((clue) => clue.match(/[\w-]+/g) ?? []));
    const mark = () => board.highlight(tone === "bad" ? "wrong" : "hinted", ({ name }) => words.has(name));
    message.show(tone, ...lines, ...remarks);
    mark();
    if (report.status === "none") return;

    const { solutions = [] } = await ask(puzzle, { verb: "solve", limit: SHOWN_SOLUTIONS }, signal);
    let next = 0;
    /** @param {Shown | undefined} what */
    async function show(what) {
      shown = (await draw(puzzle, what, stepping.start())).view;
      board.open(shown, false);
      mark();
    }
    async function step() {
      await show(solutions[next] && { solution: solutions[next].line });
      next = (next + 1) % (solutions.length + 1);
      stepper.textContent = next < solutions.length ? say("showSolution", next + 1) : say("showPuzzle");
    }
    const stepper = button(say("showSolution", 1), () => step().catch(message.fail), "primary");
    actions.prepend(stepper);
    if (report.status !== "unique") {
      const showCandidates = () => show({ candidates: {} }).catch(message.fail);
      return stepper.after(button(say("candidates"), showCandidates));
    }

    // Some puzzles cannot be rated, and the verdict stands without it.
    const rated = await ask(puzzle, { verb: "rate" }, signal, { timeout: 10 }).catch(() => undefined);
    const level = rated?.rating && `${rated.rating.toFixed(1)}, ${gradeName(rated.grade)}`;
    if (level) message.element.firstChild?.after(html("p", {}, say("rated", level)));
  }

  let waiting = 0;
  const judgeNow = () => signal.aborted || judge(work.start()).catch(message.fail);
  family.onchange = text.oninput = () => {
    saveDraft({ family: family.value, text: text.value });
    clearTimeout(waiting);
    waiting = setTimeout(judgeNow, PAUSE);
  };
  if (problem) message.show("bad", problem);
  else await judgeNow();
}
