// The screen to solve and set in: a puzzle's picture and text, and the verdict after each change.

import { Board } from "../board/board.js";
import { button, field, fill, html, messageBox } from "../dom.js";
import { createDraft } from "./draft.js";
import { editor } from "./editor.js";
import { exports } from "./exports.js";
import { address, showInAddress } from "../navigation.js";
import { solutionControls } from "./solutions.js";
import { Latest, ask, draw, remarks, run, withClues } from "../solver.js";
import { savedGames } from "../play/saves.js";
import { savedDraft } from "../storage.js";
import { explain, headline } from "./verdict.js";
import { say } from "../words.js";

/** Milliseconds without a key press, after which typed text is read. */
const PAUSE = 200;

/** @param {HTMLElement} screen @param {Visit} visit */
export async function showSolve(screen, { menu, puzzle, problem, signal }) {
  const first = puzzle ?? (problem ? undefined : (savedDraft() ?? savedGames().at(0)));
  const [board, message, judging, stepping] = [new Board(), messageBox(), new Latest(signal), new Latest(signal)];
  const [actions, exporting] = [html("div", { className: "row" }), html("div", { className: "panel" })];
  const size = html("input", { size: 5 });
  const exportWork = new Latest(signal);
  const draft = createDraft(menu, first, changed);
  /** What the last stroke lost, such as a link's title. @type {string[]} */
  let omissions = [];
  /** @param {string} text @param {string[]} notes @param {boolean} isNewStep */
  function replace(text, notes, isNewStep) {
    omissions = notes;
    draft.replace(text, isNewStep);
  }
  const drawing = editor(board, { puzzle: draft.puzzle, replace }, signal);

  async function startBlank() {
    const request = { command: "blank", puzzle: { family: draft.family.value }, size: size.value || size.placeholder };
    const report = await run(request, judging.start());
    drawing.endStroke();
    replace(report.puzzle, [], true);
  }

  /** @param {string[]} clues */
  async function addClues(clues) {
    const report = await withClues(draft.puzzle(), clues, judging.start());
    drawing.endStroke();
    replace(report.puzzle, report.notes ?? [], true);
  }

  /** @param {Tone} tone @param {string} why */
  function showNoPuzzle(tone, why) {
    fill(board.element);
    drawing.offerTools([]);
    message.show(tone, why);
  }

  async function judge() {
    const typed = draft.puzzle();
    stepping.start();
    fill(actions);
    fill(exporting);
    showInAddress("solve", typed.text ? typed : undefined);
    const { signal } = message.wait(say("working"), judging);
    if (!typed.text.trim()) return showNoPuzzle("", say("invitation"));
    const drawn = await draw(typed, { tools: {} }, signal).catch((error) => {
      if (!signal.aborted) showNoPuzzle("bad", `${error.message} ${say(error.message.includes("target") ? "needsTarget" : "unread")}`);
    });
    if (!drawn) return;
    const { view, notes = [] } = drawn;
    const puzzle = { ...typed, family: (draft.family.value = view.family) };
    let [shown, mark] = [view, () => {}];
    /** The cells stay those of the puzzle, so that it can be changed whatever is shown in it. @param {Shown} [what] */
    async function show(what) {
      const signal = stepping.start();
      shown = what ? (await draw(puzzle, what, signal)).view : view;
      if (view.tools) board.open({ ...view, drawings: shown.drawings }, "edited");
      else board.open(shown, "shown");
      mark();
    }
    offerBlank();
    drawing.offerTools(view.tools ?? []);
    await show();
    fill(actions, button(say("playThis"), () => (location.hash = address("play", puzzle))));
    fill(exporting, ...exports(puzzle, view.link_formats, () => shown, exportWork.start()));

    const report = await ask(puzzle, { verb: "unique" }, signal);
    const { tone, element } = headline(report);
    const work = message.wait(say("explaining"), judging, { signal, tone, lead: element });
    if (report.status !== "none") {
      const { stepper, candidates } = await solutionControls(puzzle, (what) => show(what).catch(message.fail), signal);
      actions.prepend(stepper);
      actions.append(candidates);
    }
    /** @param {Tone} tone @param {string[]} names */
    function markClues(tone, names) {
      mark = () => board.highlight(tone === "bad" ? "wrong" : "hinted", ({ name }) => names.includes(name));
      mark();
    }
    const add = view.tools ? (/** @type {string[]} */ clues) => addClues(clues).catch(message.fail) : undefined;
    const allNotes = [...view.notes.map((it) => html("p", { className: "faint" }, it)), ...remarks([...new Set([...omissions, ...notes, ...(report.notes ?? [])])])];
    await explain(puzzle, view, { message, notes: allNotes, work }, { mark: markClues, add });
  }

  let waiting = 0;
  /** @param {boolean} isTyped */
  function changed(isTyped) {
    if (isTyped) {
      omissions = [];
      drawing.endStroke();
    }
    offerBlank();
    clearTimeout(waiting);
    waiting = setTimeout(judgeNow, isTyped ? PAUSE : 0);
  }

  function offerBlank() {
    const { has_blank, usual_size } = draft.item();
    [blank.hidden, size.placeholder] = [!has_blank, String(usual_size)];
  }

  /** The text has an undo of its own. @param {KeyboardEvent} event */
  function undoOrRedo(event) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target === draft.text) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? draft.redo : draft.undo).click();
  }

  const judgeNow = () => signal.aborted || judge().catch(message.fail);
  const blank = html("div", { className: "row" }, field("size", size), button(say("blankGrid"), () => startBlank().catch(message.fail)));
  for (const it of [draft.undo, draft.redo]) it.addEventListener("click", drawing.endStroke);
  document.addEventListener("keydown", undoOrRedo, { signal });
  const tools = html("div", { className: "row" }, drawing.controls, draft.undo, draft.redo);
  fill(
    screen,
    html("div", { className: "row" }, field("kind", draft.family), blank),
    html("div", { className: "panel setting" }, tools, drawing.help, board.element),
    html("div", { className: "panel" }, actions, message.element, field("paste", draft.text), exporting),
  );
  offerBlank();
  if (problem) message.show("bad", problem);
  else await judgeNow();
}
