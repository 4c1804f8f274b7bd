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
}

interface MenuItem {
  title: string;
  puzzle: { family: string };
  sizes: number[];
  usual_size: number;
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
}

type Shown = { entries: string } | { solution: string } | { candidates: object };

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

interface Preferences {
  language: "en" | "zh";
  showsConflicts: boolean;
  /** The options of the last kind of puzzle that was asked for, as JSON. */
  kind: string;
  size: string;
  grade: string;
}
