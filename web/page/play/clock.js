// The time that a game has taken, and its pause.

import { button, html } from "../dom.js";
import { iconButton } from "../icons.js";
import { say } from "../words.js";
import { saveSeconds, savedSeconds } from "./saves.js";

/** @param {number} seconds */
export const duration = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** A pause hides the board, and what is said of it. @param {Table} table @param {HTMLElement} screen */
export function clock({ board, game, seat, signal }, screen) {
  let seconds = savedSeconds(game.puzzle);
  const timer = html("span", { className: "timer", role: "timer" }, duration(seconds));
  const pause = iconButton("pause", say("pause"), () => setPaused(!seat.isPaused));
  const resume = button(say("resume"), () => setPaused(false), "primary");
  board.element.append(html("div", { className: "curtain" }, html("strong", {}, say("paused")), resume));

  /** @param {boolean} isPaused */
  function setPaused(isPaused) {
    pause.ariaPressed = String((seat.isPaused = screen.classList.toggle("paused", isPaused)));
    if (isPaused) resume.focus();
    else board.setCursor(board.cursor);
  }

  const ticking = setInterval(() => {
    if (document.hidden || seat.isPaused || game.finish) return;
    // Another tab may have counted further.
    seconds = Math.max(seconds + 1, savedSeconds(game.puzzle));
    saveSeconds(game.puzzle, seconds);
    timer.textContent = duration(seconds);
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  function reset() {
    saveSeconds(game.puzzle, (seconds = 0));
    timer.textContent = duration(0);
  }
  return { timer, pause, reset, start: () => setPaused(seat.isPaused) };
}
