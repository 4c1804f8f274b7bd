// web/build adds each library's length here, since a host that compresses one tells another.

export const LENGTHS = { puzzles: 0, later: 0, documents: 0 };
