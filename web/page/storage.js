// What the browser keeps. docs/page.md has the formats, which later releases must read.

const KEY = "puzzlesat.1";

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value */
export const isText = (value) => typeof value === "string";
/** @param {unknown} value @returns {value is string[]} */
export const isTexts = (value) => Array.isArray(value) && value.every(isText);

/** Storage may be damaged, full or switched off, and the page then goes on without it. @template Result @param {() => Result} action @param {Result} otherwise */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {string} key @param {Area} area */
export const stored = (key, area = "localStorage") => attempt(() => window[area].getItem(key), null);

export const storedKeys = () => attempt(() => Object.keys(localStorage), []);

/** It tells whether the browser did it. @param {string} key @param {string | null} text `null` removes the key. @param {Area} area */
export function store(key, text, area = "localStorage") {
  return attempt(() => {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  }, false);
}

/** @param {string | null} text @returns {unknown} */
export const parsed = (text) => attempt(() => JSON.parse(text ?? "null"), null);

/** @param {string} part */
export const read = (part) => parsed(stored(`${KEY}.${part}`));

/** @param {string} part @param {unknown} value */
export const write = (part, value) => store(`${KEY}.${part}`, JSON.stringify(value));

/** @returns {Record<string, unknown>} */
function storedPreferences() {
  const found = read("preferences");
  return isRecord(found) ? found : {};
}

const found = storedPreferences();
/** @param {string} name @param {string} usual */
const text = (name, usual) => (isText(found[name]) ? String(found[name]) : usual);

/** @type {Preferences} */
export const preferences = {
  language: text("language", navigator.language).startsWith("zh") ? "zh" : "en",
  theme: text("theme", ""),
  showsConflicts: found.showsConflicts !== false,
  fadesClues: found.fadesClues !== false,
  highlights: found.highlights !== false,
  showsCandidates: found.showsCandidates === true,
  kind: text("kind", ""),
  size: text("size", ""),
  grade: text("grade", "easy"),
};

/** What another tab has changed meanwhile stays. @param {Partial<Preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  write("preferences", { ...storedPreferences(), ...changes });
}
