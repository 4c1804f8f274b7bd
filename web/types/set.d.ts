// The types of the screen to set in.

type Setting = Library.SettingReport;
type Spot = Library.SpotReport;
type Piece = Library.PieceReport;
type Credits = Library.Credits;

interface OffPiece extends Piece {
  /** If a change of borders has switched it off, the first cell of the region that it was in then. */
  joinedTo?: string;
  /** The cells of the region that it had before. */
  home?: string[];
}

/** One state of a draft. */
interface Version extends Puzzle {
  /** The pieces that are switched off, and so are not in the text. */
  off?: OffPiece[];
  /** Borders that part no regions yet. */
  loose?: string[];
  /** Whether the user wants verdicts although a rule may not have been read. */
  goesOn?: boolean;
  /** Whether all that may be an unread rule was added here, by its setter. */
  isOwn?: boolean;
  /** The shaded cells from which the clues were made. */
  picture?: string[];
}

interface SavedDraft {
  id: string;
  /** When it was last changed, in milliseconds. */
  time: number;
  /** A few words to know it by. */
  name: string;
  past: Version[];
  now: Version;
  future: Version[];
}

/** What a stroke of a tool comes to. */
interface Change {
  cells: string[];
  value: string;
  /** The ids of the pieces that it replaces. */
  remove: string[];
  /** The spots that it is seen at, if those are not its cells. */
  at?: string[];
  /** Whether it is made at once. Otherwise it is only selected, and waits for a value. */
  isDue?: boolean;
  /** Whether it would leave an area in parts, and so is refused. */
  cutsApart?: boolean;
}

/** Each further key or step is applied to `base` afresh, so that all are undone at once. */
interface Selected extends Change {
  tool: Tool;
  base: Version;
  setting: Setting;
  isApplied?: boolean;
  isTyped?: boolean;
  /** The last value that the library took. */
  taken?: string;
}

/** What a verdict points to: the names of clues as `explain` gives them, or else places. */
interface Pointed {
  kind: "clashing" | "spare" | "suggested";
  clues?: string[];
  places?: string[];
}
