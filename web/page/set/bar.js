// The bar above a draft: the kind of puzzle, a blank grid, the other drafts, and undo and redo.

import { button, field, html, showDialog } from "../dom.js";
import { families, kindButton } from "../gallery.js";
import { iconButton } from "../icons.js";
import { run } from "../solver.js";
import { say } from "../words.js";
import { newDraft } from "./draft.js";
import { deleteDraft, savedDrafts } from "./drafts.js";

/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor @param {MenuItem[]} menu */
export function createBar(editor, menu) {
  const { draft, stage, screen, signal } = editor;
  const kinds = families(menu);
  /** @param {Puzzle} puzzle */
  const itemOf = ({ family }) => kinds.find((it) => it.puzzle.family === family) ?? kinds[0];

  /** @param {SavedDraft} saved */
  function open(saved) {
    draft.open(saved);
    editor.forget();
    stage.toolName = "";
    return screen.refresh();
  }

  /** The draft before it stays in the list. A kind that has no grid starts with its example. @param {MenuItem} item @param {string} size */
  async function startBlank({ puzzle: { family }, has_blank, usual_size, example }, size = "") {
    const report = has_blank && (await run({ command: "blank", puzzle: { family }, size: size || String(usual_size) }, signal));
    await open(newDraft({ family, text: report ? report.puzzle : example.input }));
  }

  /** @param {string} family */
  const readsAs = (family) => run({ command: "draw", puzzle: { family }, input: draft.now.text }, signal).then(({ view }) => view.family, () => undefined);

  /** Text that makes no sense as it is, or that was just typed and suits the new kind, is meant to be read as that. @param {MenuItem} item */
  async function changeKind(item) {
    if (item === itemOf(draft.now)) return;
    const { family } = item.puzzle;
    if (!draft.now.text.trim() || (stage.view && draft.cause !== "text")) return startBlank(item);
    if ((await readsAs(family)) !== family && (await readsAs(draft.now.family))) return startBlank(item);
    draft.change({ family, text: draft.now.text }, "text");
    return screen.refresh();
  }

  function askForSize() {
    const [item, problem] = [itemOf(draft.now), html("p", { className: "problem", role: "status" })];
    const size = html("input", { value: String(item.usual_size), autofocus: true });
    const form = html("form", { className: "row" }, field("size", size), html("button", { className: "primary" }, say("blankGrid")));
    const dialog = showDialog(item.title, form, problem, html("p", { className: "faint" }, say("sizeHelp")));
    size.select();
    form.onsubmit = async (event) => {
      event.preventDefault();
      await editor.act(() => startBlank(item, size.value.trim()).then(() => dialog.close(), (error) => (problem.textContent = error.message)));
    };
  }

  function showDrafts() {
    const rows = savedDrafts().map((saved) => {
      const time = saved.time > 0 && new Date(saved.time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
      const name = [saved.name || itemOf(saved.now).title, time].filter(Boolean).join(" · ");
      const choose = button(name, () => editor.act(() => open(saved)).then(() => dialog.close()));
      choose.ariaCurrent = saved.id === draft.saved.id ? "true" : null;
      const remove = iconButton("close", say("deleteNamed", name), () => {
        if (!confirm(say("reallyDelete", name))) return;
        deleteDraft(saved.id);
        row.remove();
      });
      const row = html("li", {}, choose, remove);
      return row;
    });
    const dialog = showDialog(say("drafts"), html("div", { className: "pieces" }, html("ul", {}, ...rows)), html("p", { className: "faint" }, say("draftsHelp")));
  }

  /** @param {"past" | "future"} to */
  const travel = (to) =>
    editor.act(() => {
      draft.travel(to);
      editor.forget();
      return screen.refresh();
    });

  const kind = kindButton(kinds, () => itemOf(draft.now), (item) => void editor.act(() => changeKind(item)));
  const [undo, redo] = [iconButton("undo", say("undo"), () => travel("past")), iconButton("redo", say("redo"), () => travel("future"))];
  const blank = button(say("new"), askForSize);
  const element = html("div", { className: "draft-bar" }, kind.element, blank, iconButton("games", say("drafts"), showDrafts), undo, redo);

  function render() {
    kind.render();
    blank.hidden = !itemOf(draft.now).has_blank;
    [undo.disabled, redo.disabled] = [draft.saved.past.length === 0, draft.saved.future.length === 0];
  }
  return { element, render, travel, open, startBlank: () => startBlank(kinds[0]) };
}
