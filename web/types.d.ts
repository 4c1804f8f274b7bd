// The page's own types, and its short names for those of library.d.ts.

type View = Library.ViewReport;
type Place = Library.PlaceReport;
type Choice = Library.Choice;
type Tool = Library.ToolReport;
type Drawing = Library.ElementDrawing;
type Shown = Library.Shown;
type MenuItem = Library.MenuItem;
type Attachment = Library.Attachment;
type TablePreview = Library.Preview;
type Invoice = Library.InvoiceReport;
type Payment = Library.PaymentReport;
type Total = Library.Total;
type Matches = Library.MatchReport;

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type FieldOf<Union, Key> = Union extends unknown ? Union[Key & keyof Union] : never;

/** Which details a report has follows from its request, so the page may read the fields of any. */
type SolverReport = { [Key in KeysOf<Library.Report>]: FieldOf<Library.Report, Key> };

interface SolverRequest {
  command: string;
  settings?: object;
  [field: string]: unknown;
}

type Point = [number, number];

type Tone = "" | "good" | "bad";

/** What a screen starts from. The signal is aborted when the user leaves it. */
interface Visit {
  menu: MenuItem[];
  puzzle?: Puzzle;
  problem?: string;
  signal: AbortSignal;
}

interface Work {
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

interface Level {
  /** The options of a kind of puzzle, as JSON. */
  kind: string;
  size: string;
  grade: string;
}

interface BookletPart extends Level {
  count: string;
}

interface Booklet {
  title: string;
  paper: string;
  hasKey: boolean;
  seed: number;
  parts: BookletPart[];
}

interface Ledger {
  file?: Attachment;
  options: Record<string, string | boolean | undefined>;
  isRead?: boolean;
}

/** A puzzle as the library reads it. */
interface Puzzle {
  family: string;
  text: string;
}

/** The level is that of the last puzzle that was asked for. */
interface Preferences extends Level {
  language: "en" | "zh";
  /** `light`, `dark`, or nothing for that of the system. */
  theme: string;
  showsConflicts: boolean;
  fadesClues: boolean;
  highlights: boolean;
  showsCandidates: boolean;
}

/** One pointer's way over a board, in the drawing's units. A second finger cancels it. */
interface Stroke {
  move: (to: Point) => void;
  end: () => void;
  cancel: () => void;
}
