// A puzzle's title, author and rules: the fields that change them, and how they stand below the board.

import { field, fill, html } from "../dom.js";
import { say } from "../words.js";

/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor */
export function createCredits(editor) {
  const fields = { title: html("input"), author: html("input"), rules: html("textarea", { className: "prose", rows: 3 }) };
  const inputs = [field("title", fields.title), field("setBy", fields.author)];
  const element = html("section", { className: "card" }, html("div", { className: "fields" }, ...inputs), field("ownRules", fields.rules));
  const caption = html("div", { className: "panel caption" });
  /** How many changes are on their way. */
  let waiting = 0;

  element.oninput = () => {
    const turn = ++waiting;
    void editor.act(async () => {
      if (turn < waiting) return;
      const credits = { title: fields.title.value, author: fields.author.value, rules: fields.rules.value };
      await editor.edit({ credits }, { cause: "credits" }).finally(() => turn === waiting && (waiting = 0));
    });
  };

  function render() {
    const { view, setting } = editor.stage;
    element.hidden = !setting;
    if (!view) return fill(caption);
    for (const key of /** @type {const} */ (["title", "author", "rules"])) {
      if (waiting === 0 && fields[key] !== document.activeElement && fields[key].value.trim() !== view.credits[key]) fields[key].value = view.credits[key];
    }
    [fields.title.placeholder, fields.rules.placeholder] = [view.title, say("usualRules")];
    const isStated = (/** @type {Tool} */ it) => it.gesture === "grid" && it.help && it.value === "none" && setting?.pieces.some(({ tool }) => tool === it.name);
    const chips = setting?.tools.filter(isStated).map(({ label, help }) => html("span", { className: "badge", title: help }, label));
    const heading = html("div", { className: "heading" }, html("h2", {}, view.credits.title || view.title), view.label, ...(chips ?? []));
    fill(caption, heading, ...[view.rules, ...view.notes].map((it) => html("p", { className: "faint" }, it)));
  }
  return { element, caption, render };
}
