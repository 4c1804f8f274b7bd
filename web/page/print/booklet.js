// The booklet as it is stored, and the request that makes it.

import { findKind, randomSeed } from "../chooser.js";
import { families } from "../gallery.js";
import { read, write } from "../storage.js";

/** @param {string} kind @param {string} size @returns {BookletPart} */
export const newPart = (kind = "", size = "") => ({ kind, size, grade: "easy", count: "4" });

/** Each field that is damaged or absent gets its value in `usual`, and those in `optional` are left out. @template {object} T @param {unknown} stored @param {T} usual @param {T} optional @returns {T} */
function mended(stored, usual, optional) {
  const types = new Map(Object.entries({ ...usual, ...optional }).map(([name, value]) => [name, typeof value]));
  /** @param {[string, unknown]} field */
  const isSound = ([name, value]) => typeof value === types.get(name) && (typeof value !== "number" || (Number.isSafeInteger(value) && value >= 0));
  return { ...usual, ...Object.fromEntries(Object.entries(stored ?? {}).filter(isSound)) };
}

/** What the browser refused to store. @type {Booklet | undefined} */
let unsaved;

/** @param {MenuItem[]} menu @returns {Booklet} */
export function loadBooklet(menu) {
  const stored = /** @type {{parts?: unknown} | undefined} */ (unsaved ?? read("booklet"));
  const paper = navigator.language.endsWith("-US") ? "letter" : "a4";
  /** @type {Booklet} */
  const usual = { title: "", paper, hasKey: true, seed: randomSeed(), parts: [] };
  const optional = { ...newPart(), title: "", perPage: "", lastSize: "", typed: {}, seed: 0, input: "", ignoresUnread: false };
  const parts = Array.isArray(stored?.parts) ? stored.parts.map((it) => mended(it, newPart(), optional)) : [];
  const booklet = mended(stored, usual, { ...usual, author: "", style: "", perPage: "" });
  return { ...booklet, parts: parts.length > 0 ? parts : [newPart("", "6"), newPart(JSON.stringify(families(menu)[1].puzzle), "10")] };
}

/** It tells whether the browser did it. @param {Booklet} booklet */
export function storeBooklet(booklet) {
  unsaved = write("booklet", booklet) ? undefined : booklet;
  return !unsaved;
}

/** Chinese has no spaces, so zero-width ones tell the library where a title may break. A lone character stays with its neighbours. */
function withWordBreaks(title = "") {
  const words = [...new Intl.Segmenter("zh", { granularity: "word" }).segment(title.trim())].map((it) => it.segment);
  const isLong = (word = "") => /^\p{Script=Han}{2}/u.test(word);
  return words.map((word, at) => (isLong(word) && isLong(words[at - 1]) ? `\u200b${word}` : word)).join("") || undefined;
}

/** The sizes that a part can rise through, its own first. @param {BookletPart} part @param {MenuItem[]} menu */
export function sizesFrom({ kind, size, grade }, menu) {
  const { item, picks } = findKind(menu, kind);
  const limits = [item, ...picks.map((pick, at) => item.options[at].values[pick])];
  /** @param {number} side */
  const isReached = (side) => !grade || grade.split(",").every((it) => limits.every(({ grades }) => grades[it]?.includes(side)));
  return size ? [Number(size), ...item.sizes.filter((side) => side > Number(size) && isReached(side))] : [];
}

/** A part for one's own puzzles is left out until it has some. @param {Booklet} booklet */
export const filledParts = ({ parts }) => parts.filter(({ input }) => input === undefined || input.trim());

/** @param {Booklet} booklet @param {MenuItem[]} menu */
export function bookletRequest(booklet, menu) {
  /** @param {{title?: string, perPage?: string}} owner */
  const layout = ({ title, perPage }) => ({ title: withWordBreaks(title), per_page: perPage ? Number(perPage) : undefined });
  /** @param {BookletPart} part */
  function requested(part) {
    const { kind, size, lastSize, grade, count, seed, input, ignoresUnread } = part;
    const puzzle = JSON.parse(kind);
    if (input !== undefined) return { ...layout(part), puzzle: { ...puzzle, ignore_unread: ignoresUnread || undefined }, input };
    for (const { name, range } of findKind(menu, kind).item.typed_options) {
      const text = String(part.typed?.[name] ?? "").trim();
      if (text) puzzle[name] = range ? Number(text) : text;
    }
    const sizes = sizesFrom(part, menu).filter((side) => side <= Number(lastSize || size));
    return { ...layout(part), puzzle, sizes, grades: grade ? grade.split(",") : [], count: Number(count), seed };
  }
  const { author, style, paper, hasKey, seed } = booklet;
  const document = { ...layout(booklet), author: author?.trim() || undefined, style, paper, key: hasKey };
  return { command: "booklet", parts: filledParts(booklet).map(requested), document, settings: { seed } };
}
