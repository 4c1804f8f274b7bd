// The list of a puzzle's clues and rules. Each can be selected, switched off and on, or deleted.

import { button, fill, html } from "../dom.js";
import { iconButton } from "../icons.js";
import { say } from "../words.js";
import { isColoured } from "./editor.js";
import { isSwitch, toolIcon } from "./palette.js";

/** @import { Editor } from "./editor.js" */

/** A longer group starts folded. */
const FEW = 5;

/** @param {Tool | undefined} tool @param {Piece} piece */
export function nameOf(tool, { value, at }) {
  if (!tool || tool.gesture === "text") return value;
  const place = at.length > 1 ? `${at[0]}…${at.at(-1)}` : at[0];
  return [tool.label, !isColoured(tool) && value, place && `(${place})`].filter(Boolean).join(" ");
}

/** @param {Editor} editor */
export function createPieces(editor) {
  const [{ stage, draft }, list] = [editor, html("div", { className: "pieces" })];
  const element = html("section", { className: "card", ariaLabel: say("pieces") }, html("h2", {}, say("pieces")), list);
  /** The groups that the user has folded or unfolded, by their tools. @type {Map<string, boolean>} */
  const unfolded = new Map();
  /** @type {Pointed | undefined} */
  let pointed;

  /** @param {Piece} piece */
  function select(piece) {
    if (stage.toolNamed(piece.tool)?.gesture !== "grid") editor.choose(piece.tool);
    editor.selectPiece(piece);
    stage.board.setCursor(stage.board.places.get(piece.at.at(-1) ?? "") ?? stage.board.cursor);
    stage.board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Tool} tool @param {Piece} piece @param {boolean} isOn @param {{selected: Piece[], named: Set<string>}} marked */
  function row(tool, piece, isOn, { selected, named }) {
    const [name, isFixed] = [nameOf(tool, piece), tool.gesture === "grid" && !isSwitch(tool)];
    const onchange = () => editor.act(() => (isOn ? editor.remove([piece], true) : editor.recall(piece, true)));
    const box = html("input", { type: "checkbox", checked: isOn, disabled: isFixed, ariaLabel: name, onchange });
    const label = button(name, () => editor.act(() => select(piece)));
    Object.assign(label, { disabled: !isOn, title: tool.help, ariaCurrent: selected.includes(piece) ? "true" : null });
    const remove = iconButton("close", say("deleteNamed", name), () => editor.act(() => (isOn ? editor.remove([piece]) : editor.recall(piece, false))));
    // The second click of a double one would hit the row that has moved up.
    remove.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
    const badge = isOn && pointed && pointed.kind !== "suggested" && named.has(piece.clue) && html("span", { className: `badge ${pointed.kind}` }, say(`is_${pointed.kind}`));
    return html("li", {}, html("label", {}, box), label, badge, !isFixed && remove);
  }

  /** @param {Pointed | null} [now] What the verdict points to, if that is news. */
  function render(now = pointed) {
    pointed = now ?? undefined;
    const [{ pieces = [], tools = [] } = {}, { off = [] }] = [stage.setting, draft.now];
    const [on, clues] = [new Set(pieces.map(({ id }) => id)), new Set(pointed?.clues)];
    const named = new Set(stage.view?.clues.filter(({ name }) => clues.has(name)).map(({ id }) => id));
    const marked = { selected: editor.selectedPieces(), named };
    // The order does not depend on what is on, so that a row stays under the pointer.
    const all = [...pieces, ...off.filter(({ id }) => !on.has(id))].sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
    const groups = tools.toSorted((a, b) => Number(b.gesture === "grid") - Number(a.gesture === "grid")).map((tool) => {
      const own = all.filter((it) => it.tool === tool.name);
      const rows = () => html("ul", {}, ...own.map((it) => row(tool, it, on.has(it.id), marked)));
      if (own.length <= FEW) return own.length > 0 && rows();
      const [open, summary] = [unfolded.get(tool.name), html("summary", {}, toolIcon(tool), `${tool.label} (${own.length})`)];
      summary.onclick = (event) => {
        event.preventDefault();
        unfolded.set(tool.name, !open);
        render();
      };
      return html("details", { open }, summary, open && rows());
    });
    const controls = () => [...list.querySelectorAll("input, button, summary")].flatMap((it) => (it instanceof HTMLElement ? [it] : []));
    const focused = controls().findIndex((it) => it === document.activeElement);
    fill(list, ...groups, all.length === 0 && html("p", { className: "faint" }, say("noPieces")));
    if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
    element.hidden = !stage.setting;
  }
  return { element, render };
}
