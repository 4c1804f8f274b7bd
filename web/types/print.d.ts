// What the screen to print in adds to the stored booklet. All of it is optional, since earlier releases stored none.

interface Booklet {
  author?: string;
  style?: string;
  perPage?: string;
}

interface BookletPart {
  title?: string;
  perPage?: string;
  /** The size that its puzzles rise to. */
  lastSize?: string;
  /** What was typed for each of its kind's `typed_options`. */
  typed?: Record<string, string>;
  /** In place of the booklet's. */
  seed?: number;
  /** The user's own puzzles. `kind` then has only their family. */
  input?: string;
  /** Whether they are printed although a rule may not have been read. */
  ignoresUnread?: boolean;
}
