// The tools, each with the icon that the library draws for it, and the switches of the whole grid's rules.

import { picture } from "../board/drawing.js";
import { ARROWS } from "../board/keys.js";
import { fill, html, showDialog } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { ERASE, SELECT } from "./stage.js";

/** @import { IconName } from "../icons.js" */
/** @import { Editor } from "./editor.js" */

/** For what has no picture of its own. @param {IconName} name */
const sign = (name) => html("span", { className: "tool-icon", ariaHidden: "true" }, icon(name));

/** @param {Tool} tool */
export function toolIcon({ icon: drawing, gesture }) {
  return drawing ? html("span", { className: "tool-icon paper", ariaHidden: "true" }, picture(drawing)) : sign(gesture === "grid" ? "grid" : "text");
}

/** @param {Tool} tool */
export const isSwitch = ({ gesture, value }) => gesture === "grid" && value === "none";

/** @param {Editor} editor */
function showSwitches(editor) {
  const problem = html("p", { className: "problem", role: "status" });
  /** @param {Tool} tool */
  const isOn = ({ name }) => editor.stage.setting?.pieces.some(({ tool }) => tool === name) ?? false;
  const tools = editor.stage.setting?.tools.filter(isSwitch) ?? [];
  const rows = tools.map((tool) => {
    const box = html("input", { type: "checkbox", checked: isOn(tool), ariaLabel: tool.label });
    box.onchange = async () => {
      const isWanted = box.checked;
      await editor.act(() => isOn(tool) === isWanted || editor.edit({ tool: tool.name }));
      [box.checked, problem.textContent] = [isOn(tool), editor.problem];
      if (editor.problem) box.parentElement?.after(problem);
    };
    return html("label", { className: "switch rule" }, box, html("span", {}, html("strong", {}, tool.label), " ", tool.help));
  });
  showDialog(say("gridRules"), ...rows);
}

/** @param {Editor} editor */
export function createPalette(editor) {
  const [element, { stage }] = [html("div", { className: "palette", role: "toolbar", ariaLabel: say("tools") }), editor];
  let listed = "";

  /** @param {string} name @param {string} label @param {HTMLElement} face @param {string} title */
  function tile(name, label, face, title = "") {
    async function onclick() {
      if (!name) return showSwitches(editor);
      // The next stroke may begin before the edits that are on their way have ended.
      stage.choose(name);
      stage.board.setCursor(stage.board.cursor);
      await editor.act(() => editor.choose(name));
      element.dispatchEvent(new Event("change"));
    }
    return html("button", { type: "button", name, title, onclick }, face, html("span", {}, label));
  }

  function render() {
    const tools = stage.setting?.tools ?? [];
    element.hidden = tools.length === 0;
    if (listed !== (listed = `${stage.view?.family} ${tools.map(({ name }) => name)}`)) {
      const tiles = tools.filter((it) => !isSwitch(it)).map((it) => tile(it.name, it.label, toolIcon(it), it.help));
      fill(element, tile(SELECT, say("select"), sign("select")), tile(ERASE, say("erase"), sign("rubber")), tools.some(isSwitch) && tile("", say("gridRules"), sign("grid")), ...tiles);
    }
    for (const it of element.querySelectorAll("button")) {
      it.tabIndex = it.name === stage.toolName ? 0 : -1;
      if (it.name) it.ariaPressed = String(it.name === stage.toolName);
    }
  }

  // Tab stops at one tool. The arrows lead to the others, and so does the first letter of a name.
  element.onkeydown = (event) => {
    const [all, [right, down] = [0, 0]] = [[...element.querySelectorAll("button")], ARROWS[event.key]];
    const at = all.findIndex((it) => it === event.target);
    const inRow = all.filter((it) => it.offsetTop === all[0].offsetTop).length;
    const startsSo = [...all.slice(at + 1), ...all].find((it) => it.lastChild?.textContent?.toLowerCase().startsWith(event.key));
    const next = right || down ? all[at + right + down * (inRow < all.length ? inRow : 1)] : startsSo;
    if (!next || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    next.focus();
  };
  return { element, render };
}
