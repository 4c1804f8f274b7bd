// Preferences and progress in the browser. docs/page.md has the format, which later releases must read.

const KEY = "puzzlesat.1";
const MOST_GAMES = 30;

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every(isText);

/** @param {unknown} game @returns {game is Progress} */
function isProgress(game) {
  if (!isRecord(game) || !isRecord(game.position)) return false;
  const { marks, pencil, noted } = game.position;
  return (
    isTexts([game.family, game.text, game.grade]) &&
    Number.isFinite(game.seconds) &&
    isRecord(marks) &&
    isTexts(Object.values(marks)) &&
    isRecord(pencil) &&
    Object.values(pencil).every(isTexts) &&
    isTexts(noted)
  );
}

/** Storage may be damaged or switched off, and the page then starts afresh. @param {string} part @returns {unknown} */
export function read(part) {
  try {
    return JSON.parse(localStorage.getItem(`${KEY}.${part}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} part @param {unknown} value */
export function write(part, value) {
  try {
    localStorage.setItem(`${KEY}.${part}`, JSON.stringify(value));
  } catch {
    // The game goes on without being saved.
  }
}

const found = read("preferences");
const stored = isRecord(found) ? found : {};
/** @param {string} name @param {string} usual */
const text = (name, usual) => (isText(stored[name]) ? String(stored[name]) : usual);

/** @type {Preferences} */
export const preferences = {
  language: text("language", navigator.language).startsWith("zh") ? "zh" : "en",
  showsConflicts: stored.showsConflicts !== false,
  kind: text("kind", ""),
  size: text("size", ""),
  grade: text("grade", "easy"),
};

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  write("preferences", Object.assign(preferences, changes));
}

/** The latest comes first. */
export function savedGames() {
  const games = read("games");
  return Array.isArray(games) ? games.filter(isProgress) : [];
}

/** @param {Puzzle} a @param {Puzzle} b */
export function isSame(a, b) {
  return a.family === b.family && a.text === b.text;
}

/** @param {Progress} progress */
export function saveGame(progress) {
  const others = savedGames().filter((game) => !isSame(game, progress));
  write("games", [progress, ...others].slice(0, MOST_GAMES));
}

/** What was last typed to be solved. @returns {Puzzle | undefined} */
export function savedDraft() {
  const draft = read("draft");
  if (!isRecord(draft) || !isText(draft.family) || !isText(draft.text) || !draft.text) return undefined;
  return { family: draft.family, text: draft.text };
}

/** @param {Puzzle} draft */
export function saveDraft(draft) {
  write("draft", draft);
}

/** The booklet that was last composed. @returns {Booklet | undefined} */
export function savedBooklet() {
  const booklet = read("booklet");
  if (!isRecord(booklet) || !Array.isArray(booklet.parts) || booklet.parts.length === 0) return undefined;
  const { title, paper, hasKey, seed, parts } = booklet;
  const areParts = parts.every((it) => isRecord(it) && isTexts([it.kind, it.size, it.grade, it.count]));
  if (!areParts || !isText(title) || !isText(paper) || !Number.isSafeInteger(seed)) return undefined;
  return { title, paper, hasKey: hasKey !== false, seed: Math.abs(Number(seed)), parts };
}

/** @param {Booklet} booklet */
export function saveBooklet(booklet) {
  write("booklet", booklet);
}
