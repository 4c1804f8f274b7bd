// The drafts that the browser keeps, each with the versions that undo and redo lead to.

import { isText, isTexts, read, write } from "../storage.js";

/** Older drafts stay, but without their histories. */
const MOST_HISTORIES = 20;
/** The characters of a draft's other versions that are kept, so that all drafts fit the browser's store. */
const ROOM = 60_000;

/** @param {unknown} value */
function isPiece(value) {
  const { id, tool, value: text, cells, at } = Object(value);
  return [[id, tool, text], cells, at].every(isTexts);
}

/** @param {unknown} value @returns {value is Version} */
function isVersion(value) {
  const { family, text, off = [], loose = [] } = Object(value);
  return isText(family) && isText(text) && Array.isArray(off) && off.every(isPiece) && isTexts(loose);
}

/** The latest comes first. A damaged history does not cost its draft. @returns {SavedDraft[]} */
export function savedDrafts() {
  // Version 1 kept only one puzzle.
  const found = read("drafts") ?? [{ id: "first", now: read("draft") }];
  /** @param {unknown} all */
  const versions = (all) => (Array.isArray(all) ? all.filter(isVersion) : []);
  const sound = (Array.isArray(found) ? found : []).filter((it) => isVersion(it?.now));
  return sound.map(({ id, time, name, past, now, future }) => {
    return { id: String(id), time: Number(time) || 0, name: isText(name) ? name : "", past: versions(past), now, future: versions(future) };
  });
}

/** The last ones that fit, and at least one. @param {Version[]} versions @param {number} room */
function latest(versions, room) {
  const tooOld = versions.findLastIndex((it) => (room -= JSON.stringify(it).length) < 0);
  return versions.slice(Math.min(tooOld + 1, versions.length - 1));
}

/** It tells whether the browser did it. @param {SavedDraft} draft */
export function storeDraft(draft) {
  const kept = { ...draft, past: latest(draft.past, ROOM), future: latest(draft.future, ROOM / 2) };
  const all = [kept, ...savedDrafts().filter((it) => it.id !== draft.id)];
  return write("drafts", all.map((it, at) => (at < MOST_HISTORIES ? it : { ...it, past: [], future: [] })));
}

/** @param {string} id */
export function deleteDraft(id) {
  write("drafts", savedDrafts().filter((it) => it.id !== id));
}
