// A player's progress on one puzzle, with undo and redo. It knows no rule: entries are only words to it.

import { isSame, saveGame, savedGames } from "../storage.js";

/** @returns {Position} */
const blank = () => ({ marks: {}, pencil: {}, noted: [] });

/** @param {View} view @param {Place | undefined} place */
export function choicesAt({ layers }, place) {
  return place?.choices ? layers[place.layer].choices.slice(0, place.choices) : [];
}

export class Game {
  /** @type {Position[]} */
  past = [];
  /** @type {Position[]} */
  future = [];

  /** It goes on from any saved progress. @param {Puzzle} puzzle */
  constructor({ family, text }, grade = "") {
    /** @type {Progress} */
    this.progress = savedGames().find((game) => isSame(game, { family, text })) ?? {
      family,
      text,
      grade,
      position: blank(),
      seconds: 0,
    };
  }

  get position() {
    return this.progress.position;
  }

  get entries() {
    const marks = Object.entries(this.position.marks).map(([name, suffix]) => name + suffix);
    return [...this.position.noted, ...marks].join(" ");
  }

  save() {
    saveGame(this.progress);
  }

  /** The changes from here to the next call are undone together. */
  beginMove() {
    this.past.push(structuredClone(this.position));
    this.future = [];
  }

  /** @param {string} name @param {string | undefined} suffix Without one, the entry is taken back. */
  mark(name, suffix) {
    const { position } = this;
    if (suffix === undefined) delete position.marks[name];
    else position.marks[name] = suffix;
    position.noted = position.noted.filter((it) => !it.startsWith(`${name}=`));
  }

  /** @param {string} name @param {string} label */
  togglePencil(name, label) {
    const { pencil } = this.position;
    const old = pencil[name] ?? [];
    pencil[name] = old.includes(label) ? old.filter((it) => it !== label) : [...old, label];
  }

  /** Takes back the entry, or else the pencil marks. @param {string} name */
  erase(name) {
    if (!(name in this.position.marks)) delete this.position.pencil[name];
    this.mark(name, undefined);
  }

  /** Makes an entry that the library wrote. @param {string} entry @param {View} view */
  enter(entry, view) {
    for (const place of view.places.filter((it) => entry.startsWith(it.name))) {
      const choice = choicesAt(view, place).find(({ suffix }) => place.name + suffix === entry);
      if (choice) return this.mark(place.name, choice.suffix);
    }
    if (!this.position.noted.includes(entry)) this.position.noted.push(entry);
  }

  restart() {
    this.beginMove();
    this.progress.position = blank();
  }

  undo() {
    this.#shift(this.past, this.future);
  }

  redo() {
    this.#shift(this.future, this.past);
  }

  /** @param {Position[]} from @param {Position[]} to */
  #shift(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.progress.position = position;
  }
}
