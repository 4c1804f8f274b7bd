// What stands beside a verdict: the library's notes, and what the board shows but the puzzle lacks.

import { fill, html } from "../dom.js";
import { remarks } from "../solver.js";
import { say } from "../words.js";
import { nameOf } from "./pieces.js";

/** @import { Editor } from "./editor.js" */

/** Borders that part no regions, and the cells that are then in none. @param {Pick<Editor, "stage" | "draft">} editor */
export function unfinished({ stage: { setting, grid }, draft }) {
  const { borders = [], strays = [] } = setting ?? {};
  const loose = draft.now.loose?.filter((edge) => setting && grid.named.has(edge) && !borders.includes(edge)) ?? [];
  // A grid may be meant to have no regions at all.
  return { loose, strays: borders.length + loose.length > 0 ? strays : [] };
}

/** @param {Editor} editor */
export function layoutWarnings(editor) {
  const { loose, strays } = unfinished(editor);
  return [...(loose.length > 0 ? [say("looseBorders")] : []), ...(strays.length > 0 ? [say("strayCells")] : [])];
}

/** @param {Editor} editor */
export function createNotes(editor) {
  const [element, aside] = [html("div", { className: "notes", role: "status" }), html("p", { className: "faint own" }, say("ownAdditions"))];
  let [notes, shown] = [new Set(/** @type {string[]} */ ([])), ""];

  function render() {
    const { stage, draft, setAside } = editor;
    const ownDoubts = (draft.now.isOwn && stage.setting?.doubts) || [];
    const names = setAside.map((piece) => nameOf(stage.toolNamed(piece.tool), piece));
    const ofPage = [...(names.length > 0 ? [say(setAside[0].joinedTo ? "awaitsRegion" : "setAside", names.join(", "))] : []), ...layoutWarnings(editor)];
    const ofLibrary = [...notes].filter((it) => !ownDoubts.includes(it));
    aside.hidden = ownDoubts.length === 0;
    if (shown !== (shown = String([ofPage, ofLibrary]))) fill(element, ...ofPage.map((it) => html("p", { className: "faint" }, it)), ...remarks(ofLibrary));
  }

  /** @param {string[]} more */
  function add(more = []) {
    more.forEach((it) => notes.add(it));
    render();
  }
  return { element, aside, render, add, clear: () => notes.clear() };
}
