// The types of the screen to play in.

/**
 * A key of a sheet is a kind, a space, and the name of a place. A `mark` holds an entry's suffix, and `corner`, `centre`,
 * `struck` and `colour` hold words. `noted` is followed by a whole entry from a hint, and `before` by a key that a trial has changed.
 */
type MarkKind = "mark" | "corner" | "centre" | "struck" | "colour" | "noted" | "before";

/** New values for keys of a sheet. `null` removes one. */
type Move = Record<string, string | null>;

interface Progress {
  sheet: Record<string, string>;
  /** The moves that undo and redo would make, with the next last. */
  past: Move[];
  future: Move[];
  title: string;
  grade: string;
  hints: number;
  /** In milliseconds since 1970. */
  playedAt: number;
  isSolved: boolean;
}

type Mode = "number" | "corner" | "centre" | "colour";

/** One choice of a layer, or a colour. With neither, a place gets its choices in turn. */
interface Brush {
  layer?: number;
  choice?: number;
  colour?: string;
}

interface Seat {
  selection: string[];
  mode: Mode;
  /** Whether a tap adds to the selection. */
  isAdding: boolean;
  brush: Brush;
  isPaused: boolean;
  /** The hint that is shown, the entries that it is for, and the subjects that it has marked. */
  hint?: { entries: string; strength: number; area: string[] };
}

/** The labels that a cell can take, and those that are pencilled in. */
type Pencilled = Record<"labels" | "leftOpen" | "corner" | "centre" | "ruledOut" | "clashing", string[]>;

/** What all the parts of one game share. The signal is aborted when it leaves the screen. */
interface Table {
  board: import("../page/board/board.js").Board;
  game: import("../page/play/game.js").Game;
  marks: import("../page/play/marks.js").Marks;
  moves: import("../page/play/moves.js").Moves;
  message: ReturnType<typeof import("../page/dom.js").messageBox>;
  seat: Seat;
  signal: AbortSignal;
  view: View;
}
