// The page's own words, in English and in Chinese. Rules and hints come from the library.

import { preferences } from "./storage.js";
import { COMMON } from "./words/common.js";
import { GALLERY } from "./words/gallery.js";
import { MATCH } from "./words/match.js";
import { PLAY } from "./words/play.js";
import { PRINT } from "./words/print.js";
import { SET } from "./words/set.js";

const WORDS = { ...COMMON, ...GALLERY, ...MATCH, ...PLAY, ...PRINT, ...SET };

export const GRADES = /** @type {const} */ (["easy", "medium", "hard", "diabolical"]);

/** @typedef {keyof WORDS} Word */

/** @param {Word} key @param {string | number} value It takes the place of `{}`. */
export function say(key, value = "") {
  return WORDS[key][preferences.language === "zh" ? 1 : 0].replace("{}", () => String(value));
}

/** @param {string | undefined} grade */
export function gradeName(grade) {
  const known = GRADES.find((it) => it === grade);
  return known ? say(known) : "";
}

/** The label of the control for one of the library's settings. @param {string} setting */
export function settingName(setting) {
  const key = setting.replace(/^(invoices|payments)_/, "");
  return `“${Object.hasOwn(WORDS, key) ? say(/** @type {Word} */ (key)) : key.replaceAll("_", " ")}”`;
}
