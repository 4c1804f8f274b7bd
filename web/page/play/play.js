// The screen to play in: the choice of a puzzle, its board, and the panel beside it.

import { Board } from "../board/board.js";
import { chooser, randomSeed } from "../chooser.js";
import { button, fill, html, messageBox } from "../dom.js";
import { Game } from "./game.js";
import { hintButtons } from "./hints.js";
import { listen } from "./input.js";
import { readAddress, showInAddress } from "../navigation.js";
import { Latest, draw, run, sentence } from "../solver.js";
import { prefer, preferences, savedGames } from "../storage.js";
import { gradeName, say } from "../words.js";

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {HTMLElement} screen @param {Visit} visit */
export async function showPlay(screen, { menu, puzzle, problem, signal }) {
  const [board, message, choice] = [new Board(), messageBox(), chooser(menu, preferences)];
  const [making, playing] = [new Latest(signal), new Latest(signal)];
  const panel = html("div", { className: "panel" }, message.element);
  const bar = html("div", { className: "row" }, ...choice.labels, button(say("new"), generate));
  fill(screen, bar, board.element, panel);

  async function generate() {
    const level = choice.level();
    prefer(level);
    const wanted = { puzzle: JSON.parse(level.kind), size: Number(level.size), grade: level.grade || undefined };
    try {
      const request = { command: "generate", ...wanted, settings: { seed: randomSeed() } };
      const report = await run(request, message.wait(say("making"), making).signal);
      await start(new Game({ family: request.puzzle.family, text: report.puzzle }, report.grade));
    } catch (error) {
      message.fail(error);
    }
  }

  /** @param {Game} game */
  async function start(game) {
    const { view, notes } = await draw(game.progress, undefined, making.start());
    game.progress.family = view.family;
    const signal = playing.start();
    const [drawing, hinting] = [new Latest(signal), new Latest(signal)];
    const play = { board, game, view, signal, changed: () => void refresh().catch(message.fail) };
    /** @param {"undo" | "redo" | "restart"} action */
    const control = (action) =>
      button(say(action), () => {
        game[action]();
        play.changed();
      });
    const [undo, redo, restart] = [control("undo"), control("redo"), control("restart")];
    const timer = html("span", { className: "timer", role: "timer" }, clock(game.progress.seconds));
    const warns = html("input", { type: "checkbox", checked: preferences.showsConflicts });
    warns.onchange = () => {
      prefer({ showsConflicts: warns.checked });
      play.changed();
    };

    async function refresh() {
      game.save();
      hinting.start();
      [undo.disabled, redo.disabled] = [game.past.length === 0, game.future.length === 0];
      const report = await draw(game.progress, { entries: game.entries }, drawing.start());
      board.update(report.view, game.position);
      const violation = warns.checked ? report.view.violation : null;
      board.highlight("wrong", ({ name }) => violation?.places.includes(name) ?? false);
      if (board.element.classList.toggle("solved", report.status === "solved")) {
        const praise = html("strong", {}, say("solved", clock(game.progress.seconds)));
        message.show("good", praise, button(say("next"), generate, "primary"));
      } else message.show("bad", violation && sentence(violation.sentence.replaceAll("`", "")));
    }

    const ticking = setInterval(() => {
      if (document.hidden || board.element.classList.contains("solved")) return;
      timer.textContent = clock(++game.progress.seconds);
      game.save();
    }, 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));

    choice.follow(view);
    board.open(view, "played");
    const keypad = listen(play);
    const level = [view.label, gradeName(game.progress.grade)].filter(Boolean).join(" · ");
    const heading = [html("h1", {}, view.title), html("span", { className: "faint" }, level), timer];
    const usage = [...new Set(view.layers.map((layer) => say(layer.input)))];
    if (view.hints_take_entries) usage.push(say("cellNames"));
    fill(
      panel,
      html("div", { className: "heading" }, ...heading),
      keypad?.keys,
      html("div", { className: "row" }, keypad?.pencil, undo, redo, restart),
      html("div", { className: "row" }, ...hintButtons(play, message, hinting)),
      message.element,
      html("p", {}, [view.rules, ...view.notes, ...(notes ?? []).map(sentence)].join(" ")),
      html("p", { className: "faint" }, usage.join(" ")),
      html("label", { className: "switch" }, warns, say("conflicts")),
    );
    const shown = readAddress().puzzle;
    showInAddress("play", game.progress, shown !== undefined && shown.text !== game.progress.text);
    await refresh();
  }

  const wanted = puzzle ?? savedGames().at(0);
  if (problem) message.show("bad", problem);
  else if (wanted) await start(new Game(wanted)).catch(message.fail);
  else await generate();
}
