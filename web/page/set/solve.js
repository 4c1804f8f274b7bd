// The screen to solve and set in: a puzzle's picture and text, the tools that change it, and the verdict after each change.

import { wayInHistory } from "../board/keys.js";
import { randomSeed } from "../chooser.js";
import { field, fill, html } from "../dom.js";
import { Latest, run } from "../solver.js";
import { say, settingName } from "../words.js";
import { createBar } from "./bar.js";
import { createCredits } from "./credits.js";
import { Draft, about, findDraft, newDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { createExports } from "./exports.js";
import { keyHandler } from "./keyboard.js";
import { createKeypad } from "./keypad.js";
import { markClues, markSelection } from "./marks.js";
import { createNotes, layoutWarnings } from "./notes.js";
import { createPalette } from "./palette.js";
import { createPieces } from "./pieces.js";
import { startStroke } from "./pointer.js";
import { createSolutions } from "./solutions.js";
import { Stage } from "./stage.js";
import { createVerdict } from "./verdict.js";

/** Milliseconds without a key press, after which typed text is read. */
const PAUSE = 200;

/** @param {HTMLElement} screen @param {Visit} visit */
export async function showSolve(screen, { menu, puzzle, problem, signal }) {
  const found = problem ? undefined : findDraft(puzzle);
  const [draft, stage, drawing] = [new Draft(found ?? newDraft({ family: menu[0].puzzle.family, text: "" })), new Stage(), new Latest(signal)];
  const editor = new Editor(draft, stage, { refresh, render }, signal);
  const [bar, palette, keypad, pieces, credits] = [createBar(editor, menu), createPalette(editor), createKeypad(editor), createPieces(editor), createCredits(editor)];
  const [verdict, solutions] = [createVerdict(signal), createSolutions(showInPuzzle, signal)];
  const exports = createExports(() => editor.act(() => {}).then(() => draft.now), solutions.shown, signal);
  const [text, notes] = [html("textarea", { spellcheck: false, wrap: "off" }), createNotes(editor)];
  let [pointed, typing, isAllSelected] = [/** @type {Pointed | undefined} */ (undefined), 0, false];

  function render() {
    [bar, palette, keypad, credits, notes].forEach((part) => part.render());
    exports.warn(layoutWarnings(editor));
    pieces.render(pointed ?? null);
    if (editor.problem && !stage.setting) verdict.show("bad", editor.problem);
    markSelection(editor);
    markClues(stage, pointed);
  }

  /** @param {Drawing[]} [drawings] */
  function showInPuzzle(drawings) {
    stage.show(stage.view, drawings);
    render();
  }

  /** The generator writes one line, without the comments that may hold the title. @param {Work} work */
  async function finish({ signal, onProgress }) {
    const [sketch, words] = [draft.now, stage.view?.credits];
    const request = { command: "generate", puzzle: { ...about(sketch).puzzle, from: sketch.text }, settings: { seed: randomSeed() } };
    const { puzzle: text } = await run(request, signal, onProgress);
    await editor.act(() => draft.now === sketch && editor.edit({ credits: words }, { base: { ...sketch, text } }));
  }

  /** @param {View} view */
  function judge(view) {
    const version = draft.now;
    /** @param {Pointed} [what] */
    function point(what) {
      pointed = what;
      render();
    }
    function goOn() {
      editor.selection = undefined;
      draft.describe({ goesOn: true });
      void editor.act(refresh);
    }
    /** @param {string[]} clues */
    const add = (clues) => editor.act(() => editor.edit({ command: "add", clues }));
    const changes = view.setting && { add, ...(view.setting.finishing !== "never" && { finish }) };
    verdict.judge(version, view, { point, note: notes.add, goOn, solvable: () => solutions.offer(version, Boolean(view.setting)), ...changes });
  }

  /** Shows the draft as it stands. Its verdict follows later. */
  async function refresh() {
    const [version, signal] = [draft.now, drawing.start()];
    if (text.value !== version.text) text.value = version.text;
    pointed = undefined;
    notes.clear();
    solutions.clear();
    verdict.stop();
    const request = { command: "draw", ...about(version), with: { tools: {} } };
    const report = version.text.trim() ? await run(request, signal).catch((error) => void (signal.aborted || refuse(error))) : verdict.show("", say("invitation"));
    if (signal.aborted || draft.now !== version) return;
    const view = report ? report.view : undefined;
    // Text that is being typed often makes no sense for a moment, and the screen must not jump about meanwhile.
    const isStale = !view && draft.cause === "text";
    for (const it of [palette.element, middle, credits.caption, side]) it.inert = isStale;
    if (!isStale) {
      stage.show(view);
      exports.follow(view, version);
    }
    notes.add([...(draft.isUnsaved ? [say("notSaved")] : []), ...editor.omissions, ...(report ? (report.notes ?? []) : [])]);
    draft.describe(view ? { family: view.family } : {}, view && (view.credits.title || view.title));
    // Its setter knows what has been added here, and needs no question about it.
    if (version.isOwn && view?.setting?.doubts.length) draft.describe({ goesOn: true });
    if (view) judge(view);
  }

  /** @param {Error} error */
  function refuse({ message }) {
    verdict.show("bad", `${message} ${say(message.includes(settingName("target")) ? "needsTarget" : "unread")}`);
  }

  text.onbeforeinput = () => (isAllSelected = !(text.value.slice(0, text.selectionStart) + text.value.slice(text.selectionEnd)).trim());
  text.oninput = (event) => {
    // What takes the place of all the text is another puzzle, and gets a draft of its own.
    const isOther = isAllSelected || (event instanceof InputEvent && (event.data?.length ?? 0) >= text.value.trim().length);
    if (isOther && draft.now.text.trim() && draft.now.text !== text.value) draft.open(newDraft({ ...draft.now }));
    draft.change({ ...(!isOther && { ...draft.now, goesOn: undefined }), family: draft.now.family, text: text.value }, "text");
    editor.forget();
    drawing.start();
    clearTimeout(typing);
    typing = setTimeout(() => editor.act(refresh), PAUSE);
  };

  /** A field has an undo and a paste of its own. @param {Event} event */
  const isInField = ({ target }) => target instanceof Element && target.closest("textarea, input:not([type=checkbox]), dialog");
  /** @param {KeyboardEvent} event */
  function undoOrRedo(event) {
    const way = wayInHistory(event);
    if (!way || isInField(event)) return;
    event.preventDefault();
    void bar.travel(way);
  }
  /** @param {ClipboardEvent} event */
  function openPasted(event) {
    const text = event.clipboardData?.getData("text");
    if (!text || isInField(event)) return;
    void editor.act(() => bar.open(newDraft({ family: draft.now.family, text })).then(() => (draft.cause = "text")));
  }
  document.addEventListener("keydown", undoOrRedo, { signal });
  document.addEventListener("paste", openPasted, { signal });
  stage.board.element.addEventListener("keydown", keyHandler(editor));
  stage.board.viewport.onStroke = (point, event) => startStroke(editor, point, event);
  // The verdict above the list changes its height, and the rows must not move under the pointer.
  pieces.element.onpointerenter = () => (results.style.height = `${results.offsetHeight}px`);
  pieces.element.onpointerleave = () => (results.style.height = "");
  palette.element.onchange = keypad.focus;

  const keys = html("details", { className: "faint shortcuts" }, html("summary", {}, say("keysTitle")), say("keysHelp"));
  const middle = html("div", { className: "desk" }, stage.board.element, stage.board.zoomButtons, verdict.glance, keypad.element);
  const results = html("div", { className: "panel findings" }, verdict.element, notes.element, notes.aside, solutions.element);
  const side = html("div", { className: "panel side" }, pieces.element, credits.element, exports.element);
  const source = html("div", { className: "source" }, field("paste", text), keys);
  fill(screen, html("div", { className: "set wide" }, bar.element, palette.element, html("div", { className: "column" }, middle, credits.caption, source), html("div", { className: "column" }, results, side)));
  await editor.act(problem ? () => verdict.show("bad", problem) : found ? refresh : bar.startBlank);
}
