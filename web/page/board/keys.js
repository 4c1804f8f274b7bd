// The keys that mean the same on every board.

/** @type {Record<string, Point | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Two digits within so many milliseconds make one number. */
export const TYPING_PAUSE = 900;

/** Whether it is Ctrl-Z, for the past, or one of the two keys to redo. @param {KeyboardEvent} event @returns {"past" | "future" | undefined} */
export function wayInHistory({ key, ctrlKey, metaKey, shiftKey }) {
  if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return undefined;
  return key.toLowerCase() === "y" || shiftKey ? "future" : "past";
}
