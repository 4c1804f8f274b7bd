// The fields of one part of a booklet: new puzzles of one kind, or the user's own.

import { chooser, findKind, randomSeed } from "../chooser.js";
import { button, field, fill, html } from "../dom.js";
import { dropZone, readText } from "../files.js";
import { families, kindButton } from "../gallery.js";
import { sizesFrom } from "./booklet.js";
import { listField, perPageField, row, textBox, textField } from "./layout.js";
import { say } from "../words.js";

const MOST_IN_PART = 200;
const RISING = "easy,medium,hard";

/** Tells the form of a change that no field made. @param {HTMLElement} within */
const announce = (within) => within.dispatchEvent(new Event("input", { bubbles: true }));

/** @param {BookletPart} part @param {MenuItem[]} menu */
function newPuzzles(part, menu) {
  const [lastSize, typed] = [row(), row()];
  /** @param {Level} level */
  function changed(level) {
    if (level.kind !== part.kind) part.lastSize = "";
    Object.assign(part, level);
    const larger = sizesFrom(part, menu).slice(1).map((it) => /** @type {[string, string]} */ ([`${it}`, `${it}`]));
    const list = listField("lastSize", part, "lastSize", [["", say("oneSize")], ...larger]);
    fill(lastSize, larger.length > 0 && list, reseed);
    const fields = findKind(menu, part.kind).item.typed_options.map(({ name, label, range }) => {
      const limits = range && { type: "number", min: range[0], max: range[1] };
      return html("label", {}, html("span", {}, label), textBox((part.typed ??= {}), name, { placeholder: say("automatic"), ...limits }));
    });
    fill(typed, ...fields);
  }
  const reseed = button(say("otherInPart"), () => {
    part.seed = randomSeed();
    announce(reseed);
  });
  const choice = chooser(menu, part, [[RISING, say("rising")]], { changed, isForPrint: true });
  const [kind, size, grade, options] = choice.labels;
  const count = textField("count", part, "count", { type: "number", min: 1, max: MOST_IN_PART, required: true });
  changed(choice.level());
  return { usual: [row(kind), options, row(size, grade, count), typed], rare: [lastSize] };
}

/** @param {BookletPart} part @param {MenuItem[]} menu */
function ownPuzzles(part, menu) {
  /** @param {MenuItem} item */
  const kindOf = (item) => JSON.stringify({ family: item.puzzle.family });
  const current = () => families(menu).find((it) => kindOf(it) === part.kind) ?? menu[0];
  const kind = kindButton(families(menu), current, (item) => {
    show(item);
    announce(text);
  });
  const text = html("textarea", { value: part.input, spellcheck: false, wrap: "off", placeholder: say("pasteOwn") });
  const problem = html("p", { className: "problem", role: "alert" });
  /** @param {MenuItem} item */
  function show(item) {
    part.kind = kindOf(item);
    kind.render();
  }
  text.oninput = () => void ([part.input, part.ignoresUnread, problem.textContent] = [text.value, undefined, ""]);
  /** @param {string} content */
  function append(content) {
    text.value = text.value.trim() ? `${text.value.trimEnd()}\n\n${content}` : content;
    announce(text);
  }
  const zone = dropZone(say("dropOwn"), "", (file) => readText(file).then(append, (error) => (problem.textContent = error.message)));
  show(current());
  return { usual: [row(field("kind", kind.element)), field("ownPuzzles", text), zone, problem], rare: [] };
}

/** Its fields write each change into `part`. @param {BookletPart} part @param {string} name @param {MenuItem[]} menu @param {HTMLElement[]} buttons */
export function partCard(part, name, menu, buttons) {
  const { usual, rare } = (part.input === undefined ? newPuzzles : ownPuzzles)(part, menu);
  const layout = row(textField("partTitle", part, "title"), perPageField(part));
  const open = Boolean(part.title || part.perPage || part.lastSize);
  const more = html("details", { open }, html("summary", {}, say("moreOfPart")), html("div", { className: "panel" }, layout, ...rare));
  const head = html("div", { className: "heading" }, html("h2", {}, name), ...buttons);
  return html("fieldset", { className: "card", ariaLabel: name }, head, ...usual, more);
}
