// Shows the screen that the address names.

import { fill, html, messageBox } from "./dom.js";
import { address, readAddress } from "./navigation.js";
import { showPlay } from "./play.js";
import { showSolve } from "./solve.js";
import { Latest, run } from "./solver.js";
import { prefer, preferences } from "./storage.js";
import { say } from "./words.js";

const [screen, screens, language] = ["screen", "screens", "language"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const visit = new Latest(new AbortController().signal);

async function show() {
  const [signal, wanted] = [visit.start(), readAddress()];
  document.documentElement.lang = preferences.language === "zh" ? "zh-Hans" : "en";
  language.textContent = say("otherLanguage");
  /** @param {"play" | "solve"} name */
  const tab = (name) =>
    html("a", { href: address(name), ariaCurrent: name === wanted.screen ? "page" : null }, say(name));
  fill(screens, tab("play"), tab("solve"));
  try {
    const { menu } = await run({ command: "menu" }, signal);
    const problem = wanted.isReadable ? undefined : say("damagedLink");
    const context = { menu, puzzle: wanted.puzzle, problem, signal };
    await (wanted.screen === "solve" ? showSolve : showPlay)(screen, context);
  } catch (error) {
    if (signal.aborted) return;
    const message = messageBox();
    fill(screen, message.element);
    message.fail(error);
  }
}

language.onclick = () => {
  prefer({ language: preferences.language === "zh" ? "en" : "zh" });
  return show();
};
addEventListener("hashchange", show);
await show();
