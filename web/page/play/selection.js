// The cells that numbers are written into: which are selected, what goes with them, and what a key does there.

import { TYPING_PAUSE } from "../board/keys.js";
import { MIDDLE, centre, distance, placeAt, pointsBetween } from "../board/places.js";
import { preferences } from "../storage.js";
import { COLOURS } from "./marks.js";

export class Selection {
  /** @type {{label: string, time: number, mode: Mode, move?: Move} | undefined} */
  #typed;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.cells = table.view.places.filter((place) => place.is_cell);
    this.choices = table.view.layers.find((layer) => layer.input === "type")?.choices ?? [];
    this.hasLetters = this.choices[0]?.label === "A";
  }

  get places() {
    return this.table.seat.selection.flatMap((name) => this.table.board.places.get(name) ?? []);
  }

  /** The last gets the cursor. @param {Place[]} places */
  set(places, takesFocus = true) {
    this.table.seat.selection = [...new Set(places)].map((place) => place.name);
    this.#typed = undefined;
    if (places.length > 0) this.table.board.setCursor(places.at(-1), takesFocus);
    this.show();
  }

  /** One cell lights up its houses, and every cell and pencil mark with its number. */
  show() {
    const { board, marks, seat, view } = this.table;
    const lone = preferences.highlights && seat.selection.length === 1 ? this.places[0] : undefined;
    const [index, label] = lone ? [view.places.indexOf(lone), marks.labelAt(lone)] : [-1, ""];
    board.mark("selected", seat.selection);
    board.mark("related", view.houses.filter((house) => house.includes(index)).flat().map((cell) => view.places[cell].name));
    board.mark("same", label ? this.cells.filter((cell) => marks.labelAt(cell) === label).map((cell) => cell.name) : []);
    for (const it of board.figures.querySelectorAll(".pencil")) it.classList.toggle("same", it.textContent === label);
  }

  /** @param {Point} start @param {boolean} isAdding @returns {Stroke | undefined} */
  stroke(start, isAdding) {
    const [first, before] = [placeAt(this.cells, start), this.places];
    if (!first) return undefined;
    const isRemoving = isAdding && before.includes(first);
    let [last, met] = [start, [first]];
    const show = () => this.set(isRemoving ? before.filter((it) => !met.includes(it)) : [...(isAdding ? before : []), ...met]);
    show();
    const move = (/** @type {Point} */ to) => {
      const passed = pointsBetween(last, to).flatMap((point) => this.cells.filter((cell) => distance(centre(cell), point) < MIDDLE));
      const all = [...new Set([...met, ...passed])];
      last = to;
      if (all.length === met.length) return;
      met = all;
      show();
    };
    return { move, end() {}, cancel: () => this.set(before) };
  }

  /** @param {number} choice @param {Mode} mode */
  write(choice, mode) {
    const { game, moves, view } = this.table;
    const free = this.places.filter((place) => place.is_cell && choice < place.choices);
    if (mode === "colour") return choice < COLOURS.length && game.play(moves.toggling("colour", this.places, String(choice)));
    if (mode === "number") return game.play(moves.marking(free, free.every((place) => moves.chosen(place) === choice) ? -1 : choice));
    const open = free.filter((place) => moves.chosen(place) < 0);
    if (open.length > 0) game.play(moves.toggling(this.#kind(mode), open, view.layers[open[0].layer].choices[choice].label));
  }

  /** It tells whether the key is a label, or the start of one. @param {string} key @param {Mode} mode */
  type(key, mode) {
    const [{ game }, typed, time] = [this.table, this.#typed, performance.now()];
    const indexOf = (/** @type {string} */ label) => this.choices.findIndex((it) => it.label === label.toUpperCase() || it.keys?.split("").includes(label));
    const goesOn = typed?.mode === mode && mode !== "colour" && time - typed.time < TYPING_PAUSE && indexOf(typed.label + key) >= 0;
    const label = goesOn ? typed.label + key : key;
    if (indexOf(label) < 0) return false;
    if (goesOn && typed.move && typed.move === game.progress.past.at(-1)) game.travel("past");
    const before = game.progress.past.at(-1);
    this.write(indexOf(label), mode);
    const move = game.progress.past.at(-1);
    this.#typed = { label, time, mode, move: move === before ? undefined : move };
    return true;
  }

  /** The mode's own marks go first. Those that automatic candidates hide are left alone. @param {Mode} mode */
  erase(mode) {
    const kinds = [mode, .../** @type {const} */ (["number", "centre", "corner", "colour"])].map((it) => (it === "number" ? "mark" : this.#kind(it)));
    this.table.game.play(this.table.moves.erasing(this.places, kinds));
  }

  /** Selects every cell with the number of the one that is selected. */
  spread() {
    const [{ marks }, [first]] = [this.table, this.places];
    const label = first && marks.labelAt(first);
    if (label) this.set([...this.cells.filter((cell) => cell !== first && marks.labelAt(cell) === label), first]);
  }

  /** Among automatic candidates, the pencil strikes one out or brings it back. @param {Exclude<Mode, "number">} mode @returns {MarkKind} */
  #kind(mode) {
    return preferences.showsCandidates && mode !== "colour" ? "struck" : mode;
  }
}
