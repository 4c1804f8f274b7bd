// The keys of the tool in hand, the value that they make, and a line on how the tool is used.

import { button, fill, html } from "../dom.js";
import { iconButton } from "../icons.js";
import { say } from "../words.js";
import { isColoured } from "./editor.js";
import { eraseHere } from "./keyboard.js";
import { ERASE } from "./stage.js";

/** @import { Editor } from "./editor.js" */

/** @param {Tool} tool */
function usage({ gesture, value, is_directed }) {
  if (gesture === "grid" || gesture === "text") return "";
  if (gesture === "cells") return say(value === "required" ? "how_typed" : "how_cells");
  if (is_directed && gesture === "line") return say("how_branch");
  return say(is_directed && gesture === "edge" ? "how_sign" : `how_${gesture}`);
}

/** What a stroke still lacks to be a clue. @param {Editor} editor */
function promptFor({ selection, awaitsArrow }) {
  if (awaitsArrow) return say("typeArrow");
  if (!selection || selection.value || selection.tool.value !== "required" || selection.tool.gesture === "cells") return "";
  const { tool, cells } = selection;
  return cells.length > Number(tool.gesture === "line") ? `${say("typeNumber")} ${tool.help}` : "";
}

/** @param {Editor} editor */
export function createKeypad(editor) {
  const { stage } = editor;
  const [keys, help] = [html("div", { className: "keys" }), html("p", { role: "status" })];
  const field = html("input", { ariaLabel: say("value"), placeholder: say("value"), autocomplete: "off", spellcheck: false });
  const inHand = () => editor.selection?.tool ?? stage.tool;
  let shown = "";

  /** A clue's text makes sense only once it is whole. */
  async function applyText() {
    const [{ value }, tool] = [field, inHand()];
    if (tool && !editor.selection) editor.choose(tool.name);
    await editor.setValue(value);
    field.value = "";
    editor.choose(stage.toolName);
  }

  field.oninput = () => {
    const { value } = field;
    if (inHand()?.gesture !== "text") void editor.act(() => (editor.selection ? editor.setValue(value) : editor.type(value)));
  };
  field.onkeydown = ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    if (inHand()?.gesture === "text") void editor.act(applyText);
    else stage.board.setCursor(stage.board.cursor);
  };
  // The board keeps the focus, so that real keys go on working.
  keys.onmousedown = (event) => event.target === field || event.preventDefault();

  /** @param {Tool} tool @param {string} key @param {number} index */
  function keyButton(tool, key, index) {
    const it = button(isColoured(tool) ? "" : key.replace(" ", "␣"), () => editor.act(() => editor.type(key)), "key");
    if (key === " ") it.ariaLabel = say("space");
    if (isColoured(tool)) [it.ariaLabel, it.style.background, it.name] = [say("colourNumber", index + 1), key, key];
    return it;
  }

  /** @param {Tool | undefined} tool */
  function offerKeys(tool) {
    const all = tool && tool.value !== "none" ? tool.keys.map((key, index) => keyButton(tool, key, index)) : [];
    const backspace = () => (editor.selection?.value && !tool?.is_choice ? editor.type("Backspace") : eraseHere(editor));
    const last = tool?.gesture === "text" ? button(say("apply"), () => editor.act(applyText)) : iconButton("erase", say("deleteKey"), () => editor.act(backspace));
    field.inputMode = all.length > 0 ? "none" : "text";
    const hasField = tool && tool.value !== "none" && !tool.is_choice;
    keys.classList.toggle("words", all.length === 0);
    fill(keys, hasField && field, ...all, (hasField || all.length > 0) && last);
  }

  function render() {
    const [tool, { problem, selection }] = [inHand(), editor];
    element.hidden = !stage.setting;
    if (shown !== (shown = `${tool?.name} ${tool?.keys}`)) offerKeys(tool);
    const isBeingTyped = document.activeElement === field || (tool?.gesture === "text" && problem);
    if (!isBeingTyped) field.value = selection?.value ?? "";
    if (tool && isColoured(tool)) keys.querySelectorAll("button[name]").forEach((it) => (it.ariaPressed = String(it.getAttribute("name") === editor.colour(tool))));
    const words = tool ? `${tool.help} ${usage(tool)}` : say(stage.toolName === ERASE ? "how_erase" : "how_select");
    const prompt = promptFor(editor);
    help.className = problem ? "problem" : prompt ? "prompt" : "faint";
    if (help.textContent !== (problem || prompt || words)) help.textContent = problem || prompt || words;
  }

  const element = html("div", { className: "keypad-of-tool" }, keys, help);
  return { element, render, focus: () => inHand()?.gesture === "text" && field.focus() };
}
