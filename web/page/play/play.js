// The screen to play in: the choice of a puzzle, and the game at hand.

import { chooser, randomSeed } from "../chooser.js";
import { button, fill, html, messageBox, showDialog } from "../dom.js";
import { iconButton } from "../icons.js";
import { readAddress, showInAddress } from "../navigation.js";
import { Latest, draw, run } from "../solver.js";
import { prefer, preferences } from "../storage.js";
import { say } from "../words.js";
import { Game } from "./game.js";
import { showGames } from "./games.js";
import { savedGames, tidy } from "./saves.js";
import { layTable } from "./table.js";

/** Where the screen is too small for a part, a button lends it to a dialog, which any of its actions closes. @param {string} title @param {HTMLElement} part */
function lend(title, part) {
  const spot = new Text();
  part.replaceWith(spot);
  const dialog = showDialog(title, part);
  dialog.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && !target.closest("label") && dialog.close());
  dialog.addEventListener("close", () => spot.replaceWith(part));
}

/** @param {HTMLElement} screen @param {Visit} visit */
export async function showPlay(screen, { menu, puzzle, problem, signal }) {
  const [message, choice] = [messageBox(), chooser(menu, preferences)];
  const [making, playing] = [new Latest(signal), new Latest(signal)];
  const choosing = html("div", { className: "row choosing" }, ...choice.labels, button(say("new"), generate, "primary"));
  const extras = html("div", { className: "panel extras" });
  const choose = button(say("new"), () => lend(say("newPuzzle"), choosing), "narrow");
  const more = iconButton("more", say("moreActions"), () => lend(say("moreActions"), extras));
  more.classList.add("narrow");
  const games = iconButton("games", say("games"), () => showGames(menu, readAddress().puzzle));

  /** @param {Partial<ReturnType<typeof layTable>>} parts */
  function arrange({ board = html("div", { className: "board" }), heading = [], task, rules, entering = [], actions, extras: own = [] }) {
    fill(extras, ...own);
    const note = html("div", { className: "note" }, task, message.element, rules);
    const controls = html("div", { className: "controls" }, ...entering, actions && html("div", { className: "actions" }, ...actions, more));
    const bar = html("div", { className: "bar" }, ...heading, games, choose);
    fill(screen, html("div", { className: "playing" }, choosing, bar, board, note, controls, extras));
    new MutationObserver(() => note.scrollTo(0, 0)).observe(message.element, { childList: true });
  }

  async function generate() {
    const level = choice.level();
    prefer(level);
    const wanted = { puzzle: JSON.parse(level.kind), size: Number(level.size), grade: level.grade || undefined };
    try {
      const request = { command: "generate", ...wanted, settings: { seed: randomSeed() } };
      const report = await run(request, message.wait(say("making"), making).signal);
      await start({ family: request.puzzle.family, text: report.puzzle }, report.grade);
    } catch (error) {
      message.fail(error);
    }
  }

  /** @param {Puzzle} puzzle @param {string} [grade] */
  async function start({ family, text }, grade) {
    const drawn = await draw({ family, text }, undefined, making.start());
    const game = new Game({ family: drawn.view.family, text });
    game.save({ title: drawn.view.credits.title || drawn.view.title, ...(grade && { grade }) });
    tidy(game.puzzle);
    choice.follow(drawn.view);
    const shown = readAddress().puzzle;
    showInAddress("play", game.puzzle, { isNew: shown !== undefined && shown.text !== text });
    const table = layTable(game, drawn, { screen, message, signal: playing.start(), next: generate });
    message.show("");
    arrange(table);
    await table.start();
  }

  arrange({});
  const wanted = puzzle ?? savedGames().at(0);
  if (problem) message.show("bad", problem);
  else if (wanted) await start(wanted).catch(message.fail);
  else await generate();
}
