// The games that the browser keeps. Each has keys of its own, so that two tabs never write over each other's.
// docs/page.md has the formats, which later releases must read.

import { isRecord, isText, isTexts, parsed, store, stored, storedKeys } from "../storage.js";

const [GAME, TIME, VERSION_1] = ["puzzlesat.2.game.", "puzzlesat.2.time.", "puzzlesat.1.games"];
/** Games in progress are all kept. */
const MOST_SOLVED = 30;

/** @param {Puzzle} puzzle */
export const idOf = ({ family, text }) => `${family}:${text}`;

/** @param {unknown} value @returns {value is Move[]} */
const areMoves = (value) => Array.isArray(value) && value.every((move) => isRecord(move) && Object.values(move).every((it) => it === null || isText(it)));

/** As it is stored, so that a change by another tab is quick to notice. @param {Puzzle} puzzle */
export const storedText = (puzzle) => stored(GAME + idOf(puzzle));

/** What is damaged or missing gets its default. @param {string | null} text @returns {Progress} */
export function readProgress(text) {
  const found = parsed(text);
  const { sheet, past, future, title, grade, hints, playedAt, isSolved } = isRecord(found) ? found : {};
  return {
    sheet: Object.fromEntries(Object.entries(isRecord(sheet) ? sheet : {}).flatMap(([key, it]) => (isText(it) ? [[key, it]] : []))),
    past: areMoves(past) ? past : [],
    future: areMoves(future) ? future : [],
    title: isText(title) ? title : "",
    grade: isText(grade) ? grade : "",
    hints: Number(hints) || 0,
    playedAt: Number(playedAt) || 0,
    isSolved: isSolved === true,
  };
}

/** It tells whether the browser took it. @param {Puzzle} puzzle @param {Progress} progress */
export const saveProgress = (puzzle, progress) => store(GAME + idOf(puzzle), JSON.stringify(progress));

/** @param {Puzzle} puzzle */
export const savedSeconds = (puzzle) => Math.max(0, parseInt(stored(TIME + idOf(puzzle)) ?? "") || 0);

/** @param {Puzzle} puzzle @param {number} seconds */
export const saveSeconds = (puzzle, seconds) => store(TIME + idOf(puzzle), String(seconds));

/** @param {Puzzle} puzzle */
export const forget = (puzzle) => [GAME, TIME].forEach((prefix) => store(prefix + idOf(puzzle), null));

/** The latest comes first. @returns {(Puzzle & {progress: Progress})[]} */
export function savedGames() {
  const games = storedKeys().flatMap((key) => {
    const [, family, text] = key.startsWith(GAME) ? (/^(.*?):(.*)$/s.exec(key.slice(GAME.length)) ?? []) : [];
    return text ? [{ family, text, progress: readProgress(stored(key)) }] : [];
  });
  return games.sort((a, b) => b.progress.playedAt - a.progress.playedAt);
}

/** Drops the games that were only looked at, and old solved ones. @param {Puzzle} current */
export function tidy(current) {
  const others = savedGames().filter((game) => idOf(game) !== idOf(current));
  const solved = others.filter(({ progress }) => progress.isSolved);
  const untouched = others.filter(({ progress: { sheet, past, future } }) => Object.keys(sheet).length + past.length + future.length === 0);
  [...solved.slice(MOST_SOLVED), ...untouched].forEach(forget);
}

/** Version 1 had one list of all games, with the latest first. It is removed only once they are all stored anew. */
function migrate() {
  const games = parsed(stored(VERSION_1));
  if (!Array.isArray(games)) return;
  const results = games.map((game, index) => {
    if (!isRecord(game) || !isRecord(game.position) || !isText(game.family) || !isText(game.text)) return true;
    const [puzzle, { marks, pencil, noted }] = [{ family: game.family, text: game.text }, game.position];
    if (storedText(puzzle)) return true;
    const sheet = Object.fromEntries([
      ...(isTexts(noted) ? noted : []).map((entry) => [`noted ${entry}`, ""]),
      ...Object.entries(marks ?? {}).map(([name, suffix]) => [`mark ${name}`, suffix]),
      ...Object.entries(pencil ?? {}).flatMap(([name, labels]) => (isTexts(labels) && labels.length > 0 ? [[`centre ${name}`, labels.join(" ")]] : [])),
    ]);
    const progress = readProgress(JSON.stringify({ sheet, grade: game.grade, playedAt: Date.now() - index }));
    return saveSeconds(puzzle, Number(game.seconds) || 0) && saveProgress(puzzle, progress);
  });
  if (results.every(Boolean)) store(VERSION_1, null);
}

migrate();
