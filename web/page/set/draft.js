// The puzzle that is being set: its kind, its text, and the versions that undo and redo lead to.

import { button, html, offer } from "../dom.js";
import { isSame, saveDraft, savedDraft } from "../storage.js";
import { say } from "../words.js";

/** They are kept while other screens are shown. @type {Puzzle[][]} */
const [past, future] = [[], []];

/** `changed` is told whether the user typed. @param {MenuItem[]} menu @param {Puzzle | undefined} first @param {(isTyped: boolean) => void} changed */
export function createDraft(menu, first, changed) {
  const [family, text] = [html("select"), html("textarea", { value: first?.text ?? "", spellcheck: false })];
  const families = menu.filter((item, at) => menu.findIndex((it) => it.puzzle.family === item.puzzle.family) === at);
  offer(family, families.map((item) => [item.puzzle.family, item.title]), first?.family ?? "");
  const puzzle = () => ({ family: family.value, text: text.value });
  // Opening a link must not lose the puzzle that was being set.
  const saved = savedDraft();
  if (saved && !isSame(saved, puzzle()) && !isSame(saved, past.at(-1) ?? puzzle())) past.push(saved);
  let [last, wasTyped] = [puzzle(), false];

  /** @param {boolean} isNewStep @param {boolean} isTyped */
  function record(isNewStep, isTyped) {
    if (isNewStep) {
      past.push(last);
      future.length = 0;
    }
    [last, wasTyped] = [puzzle(), isTyped];
    [undo.disabled, redo.disabled] = [past.length === 0, future.length === 0];
    saveDraft(last);
    changed(isTyped);
  }

  /** @param {Puzzle[]} from @param {Puzzle[]} to */
  function shift(from, to) {
    const version = from.pop();
    if (!version) return;
    to.push(puzzle());
    [family.value, text.value] = [version.family, version.text];
    record(false, false);
  }

  /** @param {string} newText @param {boolean} isNewStep */
  function replace(newText, isNewStep) {
    text.value = newText;
    record(isNewStep, false);
  }

  const [undo, redo] = [button(say("undo"), () => shift(past, future)), button(say("redo"), () => shift(future, past))];
  [undo.disabled, redo.disabled] = [past.length === 0, future.length === 0];
  // A run of typing is undone at once.
  family.onchange = text.oninput = () => record(!wasTyped, true);
  return { family, text, undo, redo, puzzle, replace, item: () => families[family.selectedIndex] };
}
