// The puzzle that is being set, and its history. Every change is stored at once.

import { showInAddress } from "../navigation.js";
import { savedDraft, savedDrafts, storeDraft } from "./drafts.js";

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** It is not stored until it is changed. @param {Version} now @returns {SavedDraft} */
export function newDraft(now) {
  return { id: newId(), time: 0, name: "", past: [], now, future: [] };
}

/**
 * The draft that stands at this puzzle, or a new one. Without a puzzle, it is the latest. If another tab has taken this
 * tab's draft further, the new one has the history up to here.
 * @param {Puzzle} [puzzle]
 */
export function findDraft(puzzle) {
  /** @param {Version} version */
  const isIt = ({ family, text }) => !puzzle || (family === puzzle.family && text === puzzle.text);
  const all = savedDrafts();
  const own = all.find(({ id }) => id === history.state?.draft);
  if (own && isIt(own.now)) return own;
  const at = own?.past.findLastIndex(isIt) ?? -1;
  if (own && at >= 0) return { ...newDraft(own.past[at]), past: own.past.slice(0, at) };
  return all.find(({ now }) => isIt(now)) ?? (puzzle && newDraft(puzzle));
}

/** The fields of a request about a version. @param {Version} version */
export function about({ family, text, goesOn }) {
  return { puzzle: { family, ...(goesOn && { ignore_unread: true }) }, input: text };
}

export class Draft {
  /** Changes of the same cause, such as a run of typing, are undone at once. @type {unknown} */
  cause;
  /** Whether the browser refused to store the last change. */
  isUnsaved = false;

  /** @param {SavedDraft} saved */
  constructor(saved) {
    this.saved = saved;
  }

  get now() {
    return this.saved.now;
  }

  /** @param {SavedDraft} saved */
  open(saved) {
    [this.saved, this.cause] = [saved, undefined];
    this.#showAddress();
  }

  /** @param {Version} version @param {unknown} [cause] */
  change(version, cause) {
    if (JSON.stringify(version) === JSON.stringify(this.now)) return;
    if (!cause || cause !== this.cause) this.saved.past.push(this.now);
    [this.saved.now, this.saved.future, this.cause] = [version, [], cause];
    this.#store();
  }

  /** What is learnt of the present version is no step of its own. @param {Partial<Version>} facts @param {string} name */
  describe(facts, name = this.saved.name) {
    const isNews = name !== this.saved.name || Object.entries(facts).some(([key, it]) => Object(this.now)[key] !== it);
    Object.assign(this.now, facts);
    this.saved.name = name;
    if (isNews && (this.saved.time > 0 || facts.goesOn)) this.#store();
    else this.#showAddress();
  }

  /** @param {"past" | "future"} from */
  travel(from) {
    const version = this.saved[from].pop();
    if (!version) return;
    this.saved[from === "past" ? "future" : "past"].push(this.now);
    [this.saved.now, this.cause] = [version, undefined];
    this.#store();
  }

  /** If another tab has changed the draft meanwhile, both go on as drafts of their own. */
  #store() {
    const stored = savedDraft(this.saved.id);
    if (stored && stored.time !== this.saved.time) this.saved.id = newId();
    this.saved.time = Math.max(Date.now(), this.saved.time + 1);
    this.isUnsaved = !storeDraft(this.saved);
    this.#showAddress();
  }

  /** Two drafts may have the same text, so the tab remembers which is its own. */
  #showAddress() {
    showInAddress("solve", this.now.text ? this.now : undefined, { state: { draft: this.saved.id } });
  }
}
