// What is marked on a setter's board: the selection, loose borders, clashes, and the clues that a verdict speaks of.

import { centre } from "../board/places.js";
import { svg } from "../dom.js";
import { drawsBorders } from "./editor.js";
import { unfinished } from "./notes.js";

/** @import { Editor } from "./editor.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Editor} editor @param {{tool: Tool} & Change} [change] A stroke that is under way. */
export function markSelection(editor, change = editor.selection) {
  const [{ stage, draft, selection }, { tool, cells = [], at = cells, value = "" }] = [editor, change ?? /** @type {Partial<Selected>} */ ({})];
  const isLive = change !== selection && tool && drawsBorders(tool);
  const { loose, strays } = unfinished(editor);
  const [old, wanted] = [new Set([...(stage.setting?.borders ?? []), ...loose]), new Set(cells)];
  const lines = isLive ? [stage.borders(cells.filter((it) => !old.has(it)), "new"), stage.borders([...old].filter((it) => !wanted.has(it)), "gone")] : [];
  const halo = at.length > 0 ? [stage.halo(at, "chosen", tool?.gesture)] : [];
  if (tool?.gesture === "diagonal" && cells.length > 0) halo.push(stage.halo([...at, ...cells], "chosen", "line"));
  const picture = tool?.gesture === "picture" ? cells : stage.tool?.gesture === "picture" ? (draft.now.picture ?? []) : [];
  const typed = stage.grid.find(editor.awaitsArrow ? at : []).map(centre).map(([x, y]) => svg("text", { x, y, class: "unseen" }, value));
  stage.draw("selection", stage.setting ? [stage.wash(picture, "picture"), stage.wash(strays, "stray"), stage.borders(loose, "loose"), ...lines, ...halo, ...typed] : []);
}

/** Givens that clash are marked at once, and other clues once the verdict names them. @param {Stage} stage @param {Pointed} [pointed] */
export function markClues(stage, pointed) {
  const { view, setting, board } = stage;
  if (!view) return;
  const { kind = "", clues = [], places = [] } = pointed ?? {};
  const named = view.clues.filter(({ name }) => clues.includes(name));
  const plain = setting?.clashes.length ? setting.clashes : (view.violation?.places ?? []);
  if (!setting) return board.mark("wrong", kind === "clashing" ? named.flatMap((it) => it.places) : []);
  board.mark("wrong", plain);
  const halos = named.flatMap(({ id, places }) => {
    const pieces = setting.pieces.filter(({ clue }) => clue === id);
    const cells = places.filter((name) => stage.grid.named.get(name)?.is_cell);
    return pieces.length === 0 ? [stage.halo(cells, kind)] : pieces.map(({ at, tool }) => stage.halo(at, kind, stage.toolNamed(tool)?.gesture));
  });
  stage.draw("pointed", [...halos, ...places.map((name) => stage.halo([name], kind))]);
}
