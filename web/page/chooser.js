// The lists from which a kind of puzzle, its size and its grade are chosen.

import { field, html, offer } from "./dom.js";
import { GRADES, gradeName, say } from "./words.js";

/** @param {MenuItem[]} menu @param {Level} first @param {[value: string, label: string][]} moreGrades */
export function chooser(menu, first, moreGrades = []) {
  const [kind, size, grade] = [html("select"), html("select"), html("select")];
  /** @param {string} wanted */
  function offerSizes(wanted) {
    const { sizes, usual_size } = menu[kind.selectedIndex];
    const chosen = sizes.includes(Number(wanted)) ? wanted : String(usual_size);
    offer(size, sizes.map((side) => [String(side), String(side)]), chosen);
  }
  /** @type {[string, string][]} */
  const grades = GRADES.map((it) => [it, gradeName(it)]);
  offer(kind, menu.map((item) => [JSON.stringify(item.puzzle), item.title]), first.kind);
  offer(grade, [...grades, ...moreGrades, ["", say("any")]], first.grade);
  offerSizes(first.size);
  kind.onchange = () => offerSizes("");

  /** So that the next puzzle is of the kind that is being played. @param {View} view */
  function follow({ title, family }) {
    const titled = menu.findIndex((item) => item.title === title);
    const index = titled < 0 ? menu.findIndex((item) => item.puzzle.family === family) : titled;
    if (index < 0 || index === kind.selectedIndex) return;
    kind.selectedIndex = index;
    offerSizes("");
  }
  return {
    labels: [field("kind", kind), field("size", size), field("grade", grade)],
    /** @returns {Level} */
    level: () => ({ kind: kind.value, size: size.value, grade: grade.value }),
    follow,
  };
}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
