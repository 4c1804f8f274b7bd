// A player's sheet for one puzzle, with undo, redo and a trial. It knows no rule: entries are only words to it.

import { readProgress, saveProgress, storedText } from "./saves.js";

/** So many moves can be undone. */
const MOST_MOVES = 1000;
/** During a trial, the sheet has this key, and what each changed key held before under `before KEY`. */
const TRIAL = "trial ";
/** It is in the sheet, so that Restart clears it and Undo brings it back. */
const FINISH = "finish ";

export class Game {
  /** Takes the keys of the sheet that have changed. @type {(keys: string[]) => void} */
  onChange = () => {};
  /** After a whole move, here or in another tab. @type {(keys: string[]) => void} */
  onMove = () => {};
  isSaved = true;
  /** It would take back the move that is being drawn. @type {Move} */
  #draft = {};
  #lastStored;

  /** It goes on from any saved progress. @param {Puzzle} puzzle */
  constructor({ family, text }) {
    this.puzzle = { family, text };
    this.#lastStored = storedText(this.puzzle);
    this.progress = readProgress(this.#lastStored);
  }

  /** @param {MarkKind} kind @param {string} name @returns {string | undefined} */
  get(kind, name) {
    return this.progress.sheet[`${kind} ${name}`];
  }

  /** The words of a list, such as a cell's pencil marks. @param {MarkKind} kind @param {string} name */
  list(kind, name) {
    return this.get(kind, name)?.split(" ") ?? [];
  }

  /** What follows the kind in each key of that kind, with its value. @param {MarkKind} kind */
  all(kind) {
    const own = Object.entries(this.progress.sheet).filter(([key]) => key.startsWith(`${kind} `));
    return own.map(([key, value]) => [key.slice(kind.length + 1), value]);
  }

  /** As the library reads them, with the latest last. */
  get entries() {
    return [...this.all("noted"), ...this.all("mark")].map((it) => it.join("")).join(" ");
  }

  get isOnTrial() {
    return TRIAL in this.progress.sheet;
  }

  /** The seconds and the hints that it took, once it has been solved. Later moves leave them as they are. */
  get finish() {
    return this.progress.sheet[FINISH]?.split(" ").map(Number);
  }

  /** @param {number} seconds */
  noteFinish(seconds) {
    this.progress.sheet[FINISH] ??= `${seconds} ${this.progress.hints}`;
  }

  /** Shows a move without making it, in place of the one that was shown before. @param {() => Move} describe It sees the sheet without either. */
  draft(describe) {
    const shown = this.#swap(this.#draft);
    this.#draft = this.#swap(this.#withTrial(describe()));
    const { sheet } = this.progress;
    const dropped = Object.keys(shown).filter((key) => (sheet[key] ?? null) !== shown[key]);
    this.onChange([...dropped, ...Object.keys(this.#draft).filter((key) => !(key in shown))]);
  }

  /** Makes the move that is shown. */
  commit() {
    const move = this.#swap(this.#draft);
    this.#draft = {};
    if (Object.keys(move).length > 0) this.#make(() => move);
  }

  /** @param {Move} move */
  play(move) {
    this.#make(() => this.#withTrial(move));
  }

  restart() {
    this.#make(() => Object.fromEntries(Object.keys(this.progress.sheet).map((key) => [key, null])));
  }

  startTrial() {
    this.#make(() => ({ [TRIAL]: "" }));
  }

  /** @param {boolean} isKept */
  endTrial(isKept) {
    this.#make(() => {
      const changed = this.all("before");
      const restored = isKept ? [] : changed.map(([key, old]) => [key, old ? old.slice(1) : null]);
      return Object.fromEntries([[TRIAL, null], ...changed.map(([key]) => [`before ${key}`, null]), ...restored]);
    });
  }

  /** @param {"past" | "future"} from To undo, or to redo. */
  travel(from) {
    this.#settle();
    const move = this.progress[from].pop();
    if (!move) return;
    this.progress[from === "past" ? "future" : "past"].push(this.#swap(move));
    this.#announce(Object.keys(move));
  }

  /** @param {Partial<Progress>} facts */
  save(facts = {}) {
    this.follow();
    Object.assign(this.progress, facts, { playedAt: Date.now() });
    // A move that is still being drawn is not stored.
    const shown = this.#swap(this.#draft);
    this.isSaved = saveProgress(this.puzzle, this.progress);
    this.#swap(shown);
    this.#lastStored = storedText(this.puzzle);
  }

  /** Takes over what another tab has stored. */
  follow() {
    const text = storedText(this.puzzle);
    if (text === this.#lastStored || text === null) return;
    const [old, shown] = [Object.keys(this.progress.sheet), this.#swap(this.#draft)];
    [this.#lastStored, this.progress] = [text, readProgress(text)];
    this.#draft = this.#swap(shown);
    this.onChange([...new Set([...old, ...Object.keys(this.progress.sheet)])]);
    this.onMove([]);
  }

  #settle() {
    this.draft(() => ({}));
    this.follow();
  }

  /** @param {() => Move} describe */
  #make(describe) {
    this.#settle();
    const undo = this.#swap(describe());
    if (Object.keys(undo).length === 0) return;
    this.progress.past = [...this.progress.past, undo].slice(-MOST_MOVES);
    this.progress.future = [];
    this.#announce(Object.keys(undo));
  }

  /** @param {string[]} keys */
  #announce(keys) {
    this.onChange(keys);
    this.save();
    this.onMove(keys);
  }

  /** An old value gets a sign in front, since an empty one must differ from none. @param {Move} move @returns {Move} */
  #withTrial(move) {
    const { sheet } = this.progress;
    const fresh = this.isOnTrial ? Object.keys(move).filter((key) => (sheet[key] ?? null) !== move[key] && !(`before ${key}` in sheet)) : [];
    return { ...move, ...Object.fromEntries(fresh.map((key) => [`before ${key}`, key in sheet ? `+${sheet[key]}` : ""])) };
  }

  /** Applies a move, and gives the one that takes it back. @param {Move} move */
  #swap(move) {
    const [{ sheet }, undo] = [this.progress, /** @type {Move} */ ({})];
    for (const [key, value] of Object.entries(move)) {
      if ((sheet[key] ?? null) === value) continue;
      undo[key] = sheet[key] ?? null;
      delete sheet[key];
      if (value !== null) sheet[key] = value;
    }
    return undo;
  }
}
