// What a solved puzzle gets.

import { button, html } from "../dom.js";
import { say } from "../words.js";
import { duration } from "./clock.js";
import { COLOURS } from "./marks.js";

const CONFETTI = 70;

/** @param {Table} table @param {() => unknown} next */
export function congratulate({ game, message }, next) {
  const [seconds, hints] = game.finish ?? [0, 0];
  const praise = html("div", {}, html("strong", {}, say("solved", duration(seconds))), html("p", {}, hints ? say("withHints", hints) : say("unaided")));
  message.show("good", html("div", { className: "row finish" }, praise, button(say("next"), next, "primary")));
}

/** @param {HTMLElement} board */
export function throwConfetti(board) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (let at = 0; at < CONFETTI; at++) {
    const piece = board.appendChild(html("i", { className: "confetti" }));
    const [right, up, turns] = [100 * Math.random() - 50, 15 + 45 * Math.random(), 4 * Math.random() - 2];
    piece.style.background = COLOURS[at % (COLOURS.length - 1)];
    const flight = [
      { translate: "0 10cqh", easing: "ease-out" },
      { translate: `${0.7 * right}cqmin ${-up}cqh`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { translate: `${right}cqmin 45cqh`, rotate: `${turns}turn`, opacity: 0 },
    ];
    piece.animate(flight, 1400 + 900 * Math.random()).onfinish = () => piece.remove();
  }
}
