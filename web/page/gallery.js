// A dialog with a picture of each kind of puzzle, from which one is chosen.

import { picture } from "./board/drawing.js";
import { fill, html, showDialog } from "./dom.js";
import { draw } from "./solver.js";
import { say } from "./words.js";

/** The pictures that have been drawn, by their kinds' titles. @type {Map<string, Drawing>} */
const drawings = new Map();

/** Case, accents, spaces and hyphens do not count in a search. @param {string} text */
const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @param {MenuItem} item @param {AbortSignal} signal */
async function drawingOf({ title, puzzle, example: { input, solution, drawing } }, signal) {
  const known = drawing ?? drawings.get(title);
  if (known) return known;
  const { view } = await draw({ family: puzzle.family, text: input }, solution ? { solution } : undefined, signal);
  drawings.set(title, view.drawings[0]);
  return view.drawings[0];
}

/** Draws the pictures one at a time, those in view first. @param {Map<HTMLElement, MenuItem>} tiles @param {AbortSignal} signal */
async function illustrate(tiles, signal) {
  const waiting = new Map(tiles);
  /** @param {[HTMLElement, MenuItem]} entry */
  const isInView = ([tile]) => {
    const { top, bottom } = tile.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  while (waiting.size > 0 && !signal.aborted) {
    const [tile, item] = [...waiting].find(isInView) ?? [...waiting][0];
    waiting.delete(tile);
    // A kind whose picture fails can still be chosen by its name.
    await drawingOf(item, signal).then((it) => tile.firstElementChild?.append(picture(it)), () => {});
  }
}

/** The tile to which an arrow key leads. @param {HTMLElement[]} tiles @param {HTMLElement} from @param {string} key */
function neighbour(tiles, from, key) {
  const at = tiles.indexOf(from);
  const ahead = ["ArrowLeft", "ArrowUp"].includes(key) ? tiles.slice(0, at).reverse() : tiles.slice(at + 1);
  if (["ArrowLeft", "ArrowRight"].includes(key)) return ahead[0];
  const nextRow = ahead.find((it) => it.offsetTop !== from.offsetTop)?.offsetTop;
  /** @param {HTMLElement} it */
  const offset = (it) => Math.abs(it.offsetLeft - from.offsetLeft);
  return ahead.filter((it) => it.offsetTop === nextRow).sort((a, b) => offset(a) - offset(b))[0];
}

/**
 * Offers `items`, which may be any part of the menu. `choose` is not called if the user just closes the gallery.
 * @param {MenuItem[]} items @param {MenuItem | undefined} current @param {(item: MenuItem) => void} choose
 */
function showGallery(items, current, choose) {
  /** @param {MenuItem} item */
  function tileOf(item) {
    const onclick = () => {
      dialog.close();
      choose(item);
    };
    const properties = { type: "button", tabIndex: -1, ariaCurrent: item === current ? "true" : null, onclick };
    return html("button", properties, html("span", { className: "sample", ariaHidden: "true" }), item.title);
  }
  const groups = [...new Set(items.map((item) => item.group))];
  const tiles = new Map(groups.flatMap((group) => items.filter((it) => it.group === group)).map((it) => [tileOf(it), it]));
  const shown = () => [...tiles.keys()].filter((tile) => tile.isConnected);
  /** Tab stops at only one tile, and the arrows do the rest. @param {HTMLElement | undefined} stop */
  const setTabStop = (stop) => tiles.forEach((_, tile) => (tile.tabIndex = tile === stop ? 0 : -1));
  const list = html("div", { className: "kinds" });
  const search = html("input", { type: "search", placeholder: say("searchKinds"), ariaLabel: say("searchKinds") });

  function filter() {
    const wanted = plain(search.value);
    const found = [...tiles].filter(([, { names, group }]) => [...names, group].some((it) => plain(it).includes(wanted)));
    const sections = groups.map((group) => {
      const members = found.filter(([, item]) => item.group === group).map(([tile]) => tile);
      return members.length > 0 && html("section", { ariaLabel: group }, html("h3", {}, group), ...members);
    });
    fill(list, ...sections, found.length === 0 && html("p", { role: "status" }, say("noSuchKind")));
    setTabStop((found.find(([, { names }]) => names.some((it) => plain(it) === wanted)) ?? found[0])?.[0]);
  }
  search.oninput = filter;
  search.onkeydown = (event) => {
    const best = shown().find((tile) => tile.tabIndex === 0);
    if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") best?.click();
    else best?.focus();
  };
  list.onkeydown = (event) => {
    if (/^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey) search.focus();
    if (!event.key.startsWith("Arrow") || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const next = neighbour(shown(), event.target, event.key);
    if (next) setTabStop(next);
    (next ?? (event.key === "ArrowUp" ? search : undefined))?.focus();
  };

  filter();
  const dialog = showDialog(say("chooseKind"), search, list);
  dialog.classList.add("gallery");
  // The screen below has keys of its own.
  dialog.onkeydown = (event) => event.stopPropagation();
  const start = shown().find((tile) => tiles.get(tile) === current) ?? shown()[0];
  setTabStop(start);
  start?.scrollIntoView({ block: "center" });
  // On a phone, a search box with the focus would cover the pictures with a keyboard.
  (matchMedia("(pointer: coarse)").matches ? start : search)?.focus();
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());
  void illustrate(tiles, closing.signal);
}

/** The first kind of each family. @param {MenuItem[]} menu */
export const families = (menu) => menu.filter((item, at) => menu.findIndex((it) => it.puzzle.family === item.puzzle.family) === at);

/** A button that opens the gallery. `render` makes it name the current kind. @param {MenuItem[]} items @param {() => MenuItem} current @param {(item: MenuItem) => void} choose */
export function kindButton(items, current, choose) {
  const element = html("button", { type: "button", className: "kind", ariaHasPopup: "dialog", onclick: () => showGallery(items, current(), choose) });
  const render = () => Object.assign(element, { textContent: current().title, ariaLabel: `${say("kind")}: ${current().title}` });
  return { element, render };
}
