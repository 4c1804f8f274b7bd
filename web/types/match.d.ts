// The types of the screen to match in.

/** What the user says a payment is for. Without invoices, it is for none. */
interface MatchChoice {
  /** Their rows. */
  invoices: number[];
  /** What is booked as a fee. Any other shortfall stays open. */
  fee: string;
}

/** Without a choice, it takes the payment's choice back. */
type Settle = (payment: number, choice?: MatchChoice) => void;

interface MatchResult {
  matches: Matches;
  download: Attachment;
  csv: Attachment;
  notes?: string[];
  language: string;
}

/** Which payments are listed. */
interface MatchView {
  filter: "all" | "settled" | Library.MatchStatus;
  search: string;
  /** Their numbers. A choice moves none of them, and takes none out. */
  order: number[];
  /** How many of them are shown. */
  length: number;
}

interface Ledger {
  showsMore?: boolean;
}
