// The page's address, whose fragment holds the screen and the whole puzzle. docs/page.md has the format.

const VERSION = "1";
export const SCREENS = /** @type {const} */ (["play", "solve", "print", "match"]);

/** @param {string} screen @param {Puzzle} [puzzle] */
export function address(screen, puzzle) {
  const fields = puzzle && { family: puzzle.family, puzzle: puzzle.text };
  return `#${new URLSearchParams({ v: VERSION, screen, ...fields })}`;
}

export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [family, text] = [fields.get("family"), fields.get("puzzle")];
  const isReadable = fields.size === 0 || (fields.get("v") === VERSION && !family === !text);
  const puzzle = isReadable && family && text ? { family, text } : undefined;
  return { screen: SCREENS.find((it) => it === fields.get("screen")) ?? "play", puzzle, isReadable };
}

/**
 * Browsers limit how often the address may change, so it is left alone where it is right.
 * @param {string} screen @param {Puzzle} [puzzle] @param {{isNew?: boolean, state?: object | null}} how With `isNew`, Back leads to the puzzle before.
 */
export function showInAddress(screen, puzzle, { isNew = false, state = null } = {}) {
  const hash = address(screen, puzzle);
  if (hash !== location.hash || JSON.stringify(state) !== JSON.stringify(history.state)) history[isNew ? "pushState" : "replaceState"](state, "", hash);
}
