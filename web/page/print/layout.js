// The fields for a booklet as a whole: its title, its style and its paper.

import { field, html, offer } from "../dom.js";
import { say } from "../words.js";

/** @import { Word } from "../words.js" */

const MOST_ON_PAGE = 24;
/** The library's limits on a side of a page, in each unit. */
const SIDES = { mm: [100, 1000], in: [3.94, 39.37] };
const TRIM_SIZES = ["5x8in", "5.5x8.5in", "6x9in", "7x10in", "8x10in"];

/** @param {HTMLElement[]} fields */
export const row = (...fields) => html("div", { className: "row even" }, ...fields);

/** @template {string} Name @param {Partial<Record<Name, string>>} owner @param {Name} name */
export function textBox(owner, name, properties = {}) {
  const input = html("input", { value: owner[name] ?? "", ...properties });
  input.oninput = () => void (owner[name] = input.value);
  return input;
}

/** @template {string} Name @param {Word} label @param {Partial<Record<Name, string>>} owner @param {Name} name */
export const textField = (label, owner, name, properties = {}) => field(label, textBox(owner, name, properties));

/** @template {string} Name @param {Word} label @param {Partial<Record<Name, string>>} owner @param {Name} name @param {[string, string][]} values */
export function listField(label, owner, name, values) {
  const list = html("select");
  offer(list, values, owner[name] ?? "");
  list.oninput = () => void (owner[name] = list.value);
  owner[name] = list.value;
  return field(label, list);
}

/** @param {{perPage?: string}} owner */
export function perPageField(owner) {
  /** @type {[string, string][]} */
  const counts = Array.from({ length: MOST_ON_PAGE }, (_, at) => [`${at + 1}`, `${at + 1}`]);
  return listField("per_page", owner, "perPage", [["", say("automatic")], ...counts]);
}

/** A list of papers, and the fields for any other size. @param {Booklet} booklet */
function paperFields(booklet) {
  /** @type {[string, string][]} */
  const trims = TRIM_SIZES.map((it) => [it, it.replace("x", " × ").replace("in", ` ${say("inches")}`)]);
  /** @type {[string, string][]} */
  const papers = [["a4", "A4"], ["a5", "A5"], ["letter", "Letter"], ...trims];
  const typed = /^(.*)x(.*)(mm|in)$/.exec(booklet.paper);
  const name = typed && !TRIM_SIZES.includes(booklet.paper) ? "other" : booklet.paper;
  const chosen = { name, width: typed?.[1] ?? "170", height: typed?.[2] ?? "240", unit: typed?.[3] ?? "mm" };
  const list = listField("paper", chosen, "name", [...papers, ["other", say("otherPaper")]]);
  const side = { type: "number", step: "any", required: true };
  const units = listField("paperUnit", chosen, "unit", [["mm", say("millimetres")], ["in", say("inches")]]);
  const other = row(textField("paperWidth", chosen, "width", side), textField("paperHeight", chosen, "height", side), units);
  function read() {
    const [min, max] = SIDES[chosen.unit === "in" ? "in" : "mm"];
    other.hidden = chosen.name !== "other";
    other.querySelectorAll("input").forEach((it) => Object.assign(it, { min, max, disabled: other.hidden }));
    booklet.paper = other.hidden ? chosen.name : `${chosen.width}x${chosen.height}${chosen.unit}`;
  }
  list.oninput = other.oninput = read;
  read();
  return [list, other];
}

/** They write each change into `booklet`. @param {Booklet} booklet */
export function layoutCard(booklet) {
  const [paper, otherPaper] = paperFields(booklet);
  const key = html("input", { type: "checkbox", checked: booklet.hasKey });
  key.oninput = () => void (booklet.hasKey = key.checked);
  return html(
    "div",
    { className: "card" },
    row(textField("title", booklet, "title")),
    row(textField("bookAuthor", booklet, "author")),
    row(listField("bookStyle", booklet, "style", [["worksheet", say("worksheetStyle")], ["book", say("boundStyle")]]), paper),
    otherPaper,
    row(perPageField(booklet), html("label", { className: "switch" }, key, say("withKey"))),
  );
}
