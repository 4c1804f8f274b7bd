// The drafts that the browser keeps, each with the versions that undo and redo lead to.

import { isText, isTexts, parsed, store, stored, storedKeys } from "../storage.js";

/** Each draft has a key of its own, so that a change costs no more than that draft, and never another. */
const [DRAFT, VERSION_1] = ["puzzlesat.2.draft.", "puzzlesat.1.draft"];
/** Older drafts stay, but without their histories. */
const MOST_HISTORIES = 20;
/** The characters of a draft's other versions that are kept, so that all drafts fit the browser's store. */
const ROOM = 60_000;

/** @param {unknown} value */
function isPiece(value) {
  const { id, tool, value: text, cells, at, home = [] } = Object(value);
  return [[id, tool, text], cells, at, home].every(isTexts);
}

/** @param {unknown} value @returns {value is Version} */
function isVersion(value) {
  const { family, text, off = [], loose = [], picture = [] } = Object(value);
  return isText(family) && isText(text) && Array.isArray(off) && off.every(isPiece) && isTexts(loose) && isTexts(picture);
}

/** A damaged history does not cost its draft. @param {string} id @returns {SavedDraft | undefined} */
export function savedDraft(id) {
  const { time, name, past, now, future } = Object(parsed(stored(DRAFT + id)));
  const versions = (/** @type {unknown} */ all) => (Array.isArray(all) ? all.filter(isVersion) : []);
  return isVersion(now) ? { id, time: Number(time) || 0, name: isText(name) ? name : "", past: versions(past), now, future: versions(future) } : undefined;
}

/** The latest comes first. */
export function savedDrafts() {
  const ids = storedKeys().filter((key) => key.startsWith(DRAFT)).map((key) => key.slice(DRAFT.length));
  return ids.flatMap((id) => savedDraft(id) ?? []).sort((a, b) => b.time - a.time);
}

/** The last ones that fit, and at least one. @param {Version[]} versions @param {number} room */
function latest(versions, room) {
  const tooOld = versions.findLastIndex((it) => (room -= JSON.stringify(it).length) < 0);
  return versions.slice(Math.min(tooOld + 1, versions.length - 1));
}

/** It tells whether the browser did it. @param {SavedDraft} draft */
export function storeDraft(draft) {
  if (stored(DRAFT + draft.id) === null) savedDrafts().slice(MOST_HISTORIES).forEach((old) => storeDraft({ ...old, past: [], future: [] }));
  return store(DRAFT + draft.id, JSON.stringify({ ...draft, past: latest(draft.past, ROOM), future: latest(draft.future, ROOM / 2) }));
}

/** @param {string} id */
export const deleteDraft = (id) => store(DRAFT + id, null);

/** Version 1 kept one puzzle, without a history. */
function migrate() {
  const now = parsed(stored(VERSION_1));
  if (isVersion(now) && storeDraft({ id: `first-${Date.now()}`, time: Date.now(), name: "", past: [], now, future: [] })) store(VERSION_1, null);
}

migrate();
