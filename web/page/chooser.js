// The lists from which a kind of puzzle, its size and its grade are chosen.

import { field, html, offer } from "./dom.js";
import { GRADES, gradeName, say } from "./words.js";

/**
 * `moreGrades` has lists of grades, with commas. Only what can be made at the chosen size is offered.
 * @param {MenuItem[]} menu @param {Level} first @param {[value: string, label: string][]} moreGrades
 */
export function chooser(menu, first, moreGrades = []) {
  const [kind, size, grade] = [html("select"), html("select"), html("select")];
  /** @type {[string, string][]} */
  const grades = GRADES.map((it) => [it, gradeName(it)]);
  let wantedGrade = first.grade;
  function offerGrades() {
    /** @param {string} it */
    const isReached = (it) => menu[kind.selectedIndex].grades[it]?.includes(Number(size.value));
    const offered = [...grades, ...moreGrades].filter(([list]) => list.split(",").every(isReached));
    offer(grade, [...offered, ["", say("any")]], offered.some(([it]) => it === wantedGrade) ? wantedGrade : "");
  }
  /** @param {string} wanted */
  function offerSizes(wanted) {
    const { sizes, usual_size } = menu[kind.selectedIndex];
    const chosen = sizes.includes(Number(wanted)) ? wanted : String(usual_size);
    offer(size, sizes.map((side) => [String(side), String(side)]), chosen);
    offerGrades();
  }
  offer(kind, menu.map((item) => [JSON.stringify(item.puzzle), item.title]), first.kind);
  offerSizes(first.size);
  kind.onchange = () => offerSizes("");
  size.onchange = offerGrades;
  grade.onchange = () => (wantedGrade = grade.value);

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
