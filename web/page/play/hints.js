// Hints in three strengths, and "Am I right so far?".

import { button, html } from "../dom.js";
import { ask } from "../solver.js";
import { say } from "../words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Game } from "./game.js" */
/** @import { messageBox } from "../dom.js" */
/** @import { Latest } from "../solver.js" */

const WHOLE_STEP = 3;

/**
 * @param {{board: Board, game: Game, view: View, changed: () => void}} play
 * @param {ReturnType<typeof messageBox>} message
 * @param {Latest} work
 */
export function hintButtons({ board, game, view, changed }, message, work) {
  let given = { entries: "", strength: 0 };

  /** It gives nothing if it has had to report a wrong entry instead. @param {number} strength */
  async function request(strength) {
    const entries = view.hints_take_entries ? game.entries : undefined;
    const report = await ask(game.progress, { verb: "hint", entries, strength }, work.start());
    if (report.status === "none") return message.show("bad", say("none"));
    if (report.status !== "wrong") return report;
    const { marks } = game.position;
    const atFault = report.violation?.places ?? [];
    board.highlight("wrong", ({ name }) => report.entries.includes(name + marks[name]) || atFault.includes(name));
    message.show("bad", html("strong", {}, say("wrong")), report.reason);
  }

  async function hint() {
    if (board.element.classList.contains("solved")) return;
    const strength = given.entries === game.entries ? Math.min(given.strength + 1, WHOLE_STEP) : 1;
    given = { entries: game.entries, strength };
    const report = await request(strength);
    if (!report?.reason) return;
    board.highlight("hinted", ({ subject }) => report.cells?.includes(subject) ?? false);
    const enter = () => {
      game.beginMove();
      report.entries?.forEach((entry) => game.enter(entry, view));
      board.select(board.selected);
      changed();
    };
    const offer =
      strength < WHOLE_STEP
        ? button(say("more"), hintOrFail)
        : view.hints_take_entries && button(say("enter"), enter);
    message.show("", html("p", {}, report.reason), offer);
    if (offer) offer.focus();
  }

  async function check() {
    if (board.element.classList.contains("solved")) return;
    if (await request(1)) message.show("good", say("right"));
  }

  const hintOrFail = () => hint().catch(message.fail);
  return [
    button(say("hint"), hintOrFail, "primary"),
    view.hints_take_entries && button(say("check"), () => check().catch(message.fail)),
  ];
}
