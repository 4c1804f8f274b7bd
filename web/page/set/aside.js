// Keeps the clues that an edit would lose unasked. They are switched off.

/** @param {Piece[]} pieces @param {Piece[]} others */
export function missing(pieces, others) {
  const ids = new Set(others.map(({ id }) => id));
  return pieces.filter(({ id }) => !ids.has(id));
}

/** @param {Piece} a @param {Piece} b */
export const isAlike = (a, b) => a.tool === b.tool && a.value === b.value;

/** @param {Setting} setting @param {Piece} piece */
export const gestureOf = ({ tools }, { tool }) => tools.find(({ name }) => name === tool)?.gesture;

/** The pieces that have gone, apart from the rules of the whole grid. @param {Setting} before @param {Setting} after */
export function lostPieces(before, after) {
  return missing(before.pieces, after.pieces).filter(({ at }) => at.length > 0);
}

/** Those with a value that were neither drawn over nor written in another way. @param {Setting} before @param {Setting} after */
export function lostInPassing(before, after) {
  const fresh = missing(after.pieces, before.pieces);
  const isReplaced = (/** @type {Piece} */ old) => fresh.some((it) => isAlike(it, old) || it.at.some((spot) => old.at.includes(spot)));
  return lostPieces(before, after).filter((it) => it.value && gestureOf(before, it) !== "text" && !isReplaced(it));
}
