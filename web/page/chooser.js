// The controls with which a kind of puzzle, its own options, its size and its grade are chosen.

import { field, fill, html, offer } from "./dom.js";
import { kindButton } from "./gallery.js";
import { GRADES, gradeName, say } from "./words.js";

/** A kind with a value for each of its options, as JSON. @param {MenuItem} item @param {number[]} picks */
function kindText({ puzzle, options }, picks) {
  return JSON.stringify(Object.assign({}, puzzle, ...options.map(({ values }, at) => values[picks[at]].fields)));
}

/** The kind and the values that a text stands for, or else the first kind. @param {MenuItem[]} menu @param {string} text */
export function findKind(menu, text) {
  for (const item of menu) {
    /** @type {number[][]} */
    let all = [[]];
    for (const { values } of item.options) all = all.flatMap((picks) => values.map((_, at) => [...picks, at]));
    const picks = all.find((it) => kindText(item, it) === text);
    if (picks) return { item, picks };
  }
  return { item: menu[0], picks: [] };
}

/**
 * Only what can be made is offered. `moreGrades` has lists of grades, with commas. `changed` is told of each change
 * that the user makes, and an `input` event bubbles from the `labels` too.
 * @param {MenuItem[]} wholeMenu @param {Level} first @param {[value: string, label: string][]} moreGrades
 * @param {{changed?: (level: Level) => void, isForPrint?: boolean}} use
 */
export function chooser(wholeMenu, first, moreGrades = [], { changed = () => {}, isForPrint = false } = {}) {
  const menu = wholeMenu.filter((it) => isForPrint || !it.is_only_printed);
  const kind = kindButton(menu, () => item, (chosen) => {
    if (chosen !== item) show(chosen);
    kind.element.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const [size, grade, own] = [html("select"), html("select"), html("div", { className: "own-options" })];
  const labels = [field("kind", kind.element), field("size", size), field("grade", grade), own];
  /** @type {[string, string][]} */
  const grades = GRADES.map((it) => [it, gradeName(it)]);
  const start = findKind(menu, first.kind);
  let [item, wantedGrade] = [start.item, first.grade];
  const picks = () => [...own.querySelectorAll("select")].map((it) => it.selectedIndex);
  /** @returns {Level} The size is empty for a kind that takes none. */
  const level = () => ({ kind: kindText(item, picks()), size: size.value, grade: grade.value });

  function offerGrades() {
    const limits = [item, ...picks().map((pick, at) => item.options[at].values[pick])];
    /** @param {string} name */
    const isReached = (name) => limits.every((it) => (size.value ? it.grades[name]?.includes(Number(size.value)) : it.grades[name]));
    const offered = [...grades, ...moreGrades].filter(([list]) => list.split(",").every(isReached));
    offer(grade, [...offered, ["", say("any")]], offered.some(([it]) => it === wantedGrade) ? wantedGrade : "");
  }

  /** @param {MenuItem} chosen @param {number[]} wantedPicks */
  function show(chosen, wantedPicks = [], wantedSize = "") {
    const { sizes, usual_size, options } = (item = chosen);
    kind.render();
    const lists = options.map(({ label, values }, at) => {
      const list = html("select", {}, ...values.map((it, pick) => new Option(it.label, it.label, false, pick === wantedPicks[at])));
      return html("label", {}, html("span", {}, label), list);
    });
    fill(own, ...lists);
    offer(size, sizes.map((side) => [String(side), String(side)]), sizes.includes(Number(wantedSize)) ? wantedSize : String(usual_size));
    [labels[1].hidden, own.hidden] = [sizes.length === 0, options.length === 0];
    offerGrades();
  }

  show(item, start.picks, first.size);
  for (const label of labels) {
    label.addEventListener("input", ({ target }) => {
      if (target === grade) wantedGrade = grade.value;
      else offerGrades();
      changed(level());
    });
  }

  /** So that the next puzzle is of the kind that is being played. @param {View} view */
  function follow({ title, family, places }) {
    const found = menu.find((it) => it.title === title) ?? [item, ...menu].find((it) => it.puzzle.family === family);
    const side = Math.sqrt(places.filter((place) => place.is_cell).length);
    if (found?.sizes.includes(side)) show(found, found === item ? picks() : [], String(side));
    else if (found && found !== item) show(found);
  }
  return { labels, level, follow };
}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
