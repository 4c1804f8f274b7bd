// What a player has in hand in one tab: the selection, the mode, the hint. It outlasts a reload and a change of language.

import { isRecord, parsed, store, stored } from "../storage.js";
import { idOf } from "./saves.js";

const KEY = "puzzlesat.2.seat";

/** Each change is stored at once. @param {Puzzle} puzzle @returns {Seat} */
export function takeSeat(puzzle) {
  const [id, found] = [idOf(puzzle), parsed(stored(KEY, "sessionStorage"))];
  /** @type {Seat} */
  const fresh = { selection: [], mode: "number", isAdding: false, brush: {}, isPaused: false };
  const seat = { ...fresh, ...(isRecord(found) && found.id === id ? found : { id }) };
  return new Proxy(seat, {
    set(target, field, value) {
      Reflect.set(target, field, value);
      store(KEY, JSON.stringify(target), "sessionStorage");
      return true;
    },
  });
}
