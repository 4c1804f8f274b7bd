// The parts of the library's reports that the page reads. docs/library.md describes them.

type Point = [number, number];

interface Drawing {
  width: number;
  height: number;
  elements: { tag: string; attributes: Record<string, string>; text: string | null }[];
}

interface Place {
  name: string;
  subject: string;
  bounds: [number, number, number, number];
  choices: number;
}

interface View {
  family: string;
  title: string;
  label: string;
  rules: string;
  notes: string[];
  drawings: Drawing[];
  places: Place[];
  choices: { label: string; suffix: string }[];
  input: "type" | "tap" | "drag";
  hints_take_entries: boolean;
  tools?: Tool[];
  link_formats?: string[];
}

interface Tool {
  name: string;
  label: string;
  help: string;
  takes_cells: boolean;
  value: "none" | "optional" | "required";
  most_characters: number | null;
}

interface Attachment {
  name: string;
  base64: string;
}

interface TablePreview {
  header: string[] | null;
  rows: string[][];
  used: Record<`${"value" | "tax" | "debit" | "customer" | "date" | "number" | "reference"}_column`, number[]> | null;
}

interface Invoice {
  row: number;
  number: string | null;
  customer: string | null;
  date: string | null;
  amount: string;
}

interface Payment {
  payment: number;
  date: string | null;
  payer: string | null;
  reference: string | null;
  amount: string;
  status: string;
  settled?: true;
  invoices: Invoice[];
  fee: string | null;
  rivals: { invoices: Invoice[]; difference: string }[];
  nearest: { invoices: Invoice[] } | null;
  reason: string | null;
}

interface Total {
  count: number;
  amount: string;
}

interface Matches {
  payments: Payment[];
  open_invoices: Invoice[];
  totals: Record<"sure" | "likely" | "none" | "unknown" | "payments" | "money_out" | "open_invoices", Total>;
  rules: string;
}

interface SolverRequest {
  command: string;
  settings?: object;
  [field: string]: unknown;
}

interface MenuItem {
  title: string;
  puzzle: { family: string };
  sizes: number[];
  usual_size: number;
  has_blank: boolean;
}

interface SolverReport {
  status: string;
  reason?: string;
  error?: string;
  notes?: string[];
  view: View;
  menu: MenuItem[];
  puzzle: string;
  grade?: string;
  rating?: number;
  entries?: string[];
  cells?: string[];
  solutions?: { line: string }[];
  count?: string;
  exact?: boolean;
  conflict?: string[];
  near_misses?: string[];
  redundant?: string[] | null;
  additions?: string[];
  mends?: { clue: string; change: string | null; unique: boolean }[];
  places: string[];
  pages: Drawing[];
  page_count: number;
  missing: string;
  download: Attachment;
  table: TablePreview;
  matches: Matches;
}

type Shown = { entries: string } | { solution: string } | { candidates: object } | { tools: object };

// The rest is the page's own.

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

interface Position {
  /** For each place with an entry, by its name: the entry's suffix. */
  marks: Record<string, string>;
  /** For each place, the labels that are pencilled in. */
  pencil: Record<string, string[]>;
  /** Entries from hints that no choice can show, such as a value that is ruled out. */
  noted: string[];
}

interface Progress extends Puzzle {
  position: Position;
  seconds: number;
  grade: string;
}

/** The level is that of the last puzzle that was asked for. */
interface Preferences extends Level {
  language: "en" | "zh";
  showsConflicts: boolean;
}
