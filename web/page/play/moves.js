// Reads the sheet place by place, and describes moves on it.

/** @import { Game } from "./game.js" */

export class Moves {
  /** @param {Game} game @param {View} view @param {Map<string, Place>} places */
  constructor(game, view, places) {
    this.game = game;
    this.view = view;
    this.places = places;
  }

  /** @param {Place} place */
  choices({ layer, choices }) {
    return choices > 0 ? this.view.layers[layer].choices.slice(0, choices) : [];
  }

  /** The index of the choice that a place has, or -1. @param {Place} place */
  chosen(place) {
    const [mark, choices] = [this.game.get("mark", place.name), this.choices(place)];
    if (mark !== undefined) return choices.findIndex(({ suffix }) => suffix === mark);
    return choices.findIndex(({ exactly }) => exactly !== null && this.game.get("noted", place.name + exactly) !== undefined);
  }

  /** The choice after the present one, or the one before, by way of none. @param {Place} place @param {number} step */
  next(place, step) {
    return ((this.chosen(place) + 1 + step + place.choices + 1) % (place.choices + 1)) - 1;
  }

  /** The place whose name starts an entry. @param {string} entry */
  placeOf(entry) {
    const ends = [entry.length, ...[...entry.matchAll(/[=-]/g)].map((it) => it.index).reverse()];
    return ends.map((end) => this.places.get(entry.slice(0, end))).find(Boolean);
  }

  /** It outdates what a hint had noted there. @param {Place[]} places @param {number} choice -1 takes the entry back. @returns {Move} */
  marking(places, choice) {
    const own = places.filter((place) => choice < place.choices && place.choices > 0);
    const outdated = this.game.all("noted").filter(([entry]) => own.some(({ name }) => entry.startsWith(`${name}=`)));
    const marks = own.map((place) => [`mark ${place.name}`, this.choices(place)[choice]?.suffix ?? null]);
    return Object.fromEntries([...outdated.map(([entry]) => [`noted ${entry}`, null]), ...marks]);
  }

  /** Adds a word to the list of each place, or takes it away if they all have it. @param {MarkKind} kind @param {Place[]} places @param {string} word @returns {Move} */
  toggling(kind, places, word) {
    const isAdded = !places.every(({ name }) => this.game.list(kind, name).includes(word));
    const list = (/** @type {string} */ name) => [...this.game.list(kind, name).filter((it) => it !== word), ...(isAdded ? [word] : [])];
    return Object.fromEntries(places.map(({ name }) => [`${kind} ${name}`, list(name).join(" ") || null]));
  }

  /** Takes away the first of these kinds of mark that any of the places has. @param {Place[]} places @param {MarkKind[]} kinds @returns {Move} */
  erasing(places, kinds) {
    const kind = kinds.find((it) => places.some(({ name }) => this.game.get(it, name) !== undefined));
    return kind && kind !== "mark" ? Object.fromEntries(places.map(({ name }) => [`${kind} ${name}`, null])) : this.marking(places, -1);
  }

  /** Makes entries that the library wrote. One that is no choice, such as a value ruled out, is noted. @param {string[]} entries @returns {Move} */
  entering(entries) {
    const moves = entries.map((entry) => {
      const place = this.placeOf(entry);
      const choice = place ? this.choices(place).findIndex(({ suffix }) => place.name + suffix === entry) : -1;
      return place && choice >= 0 ? this.marking([place], choice) : { [`noted ${entry}`]: "" };
    });
    return Object.assign({}, ...moves);
  }
}
