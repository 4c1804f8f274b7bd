// Shows the screen that the address names.

import { fill, html, messageBox } from "./dom.js";
import { icon } from "./icons.js";
import { showMatch } from "./match/match.js";
import { SCREENS, address, readAddress } from "./navigation.js";
import { showPlay } from "./play/play.js";
import { showPrint } from "./print/print.js";
import { showSolve } from "./set/solve.js";
import { Latest, run } from "./solver.js";
import { prefer, preferences } from "./storage.js";
import { say } from "./words.js";

const [screen, screens, language, theme] = ["screen", "screens", "language", "theme"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const visit = new Latest(new AbortController().signal);

async function show() {
  const [signal, wanted] = [visit.start(), readAddress()];
  document.documentElement.lang = preferences.language === "zh" ? "zh-Hans" : "en";
  screen.className = "";
  theme.title = theme.ariaLabel = say("theme");
  language.textContent = say("otherLanguage");
  /** @param {SCREENS[number]} name */
  const tab = (name) =>
    html("a", { href: address(name), ariaCurrent: name === wanted.screen ? "page" : null }, say(name));
  fill(screens, ...SCREENS.map(tab));
  try {
    const { menu } = await run({ command: "menu" }, signal);
    const problem = wanted.isReadable ? undefined : say("damagedLink");
    const context = { menu, puzzle: wanted.puzzle, problem, signal };
    const showScreen = { play: showPlay, solve: showSolve, print: showPrint, match: showMatch }[wanted.screen];
    await showScreen(screen, context);
  } catch (error) {
    if (signal.aborted) return;
    const message = messageBox();
    fill(screen, message.element);
    message.fail(error);
  }
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (darkSystem.matches ? "dark" : "light");
const showTheme = () => (document.documentElement.dataset.theme = preferences.theme || systemTheme());
darkSystem.onchange = showTheme;
showTheme();
fill(theme, icon("theme"));
theme.onclick = () => {
  const wanted = showTheme() === "dark" ? "light" : "dark";
  // Choosing the system's own theme goes back to following it.
  prefer({ theme: wanted === systemTheme() ? "" : wanted });
  showTheme();
};
language.onclick = () => {
  prefer({ language: preferences.language === "zh" ? "en" : "zh" });
  return show();
};
// A file that is dropped beside its place must not replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => event instanceof DragEvent && event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
addEventListener("hashchange", show);
await show();
