// The list of the games that the browser keeps.

import { button, fill, html, showDialog } from "../dom.js";
import { iconButton } from "../icons.js";
import { address } from "../navigation.js";
import { gradeName, say } from "../words.js";
import { duration } from "./clock.js";
import { forget, idOf, saveProgress, saveSeconds, savedGames, savedSeconds } from "./saves.js";

/** @param {MenuItem[]} menu @param {Puzzle | undefined} current */
export function showGames(menu, current) {
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, { month: "short", day: "numeric" });

  /** @param {Puzzle & {progress: Progress}} game */
  function row(game) {
    const [{ title, grade, sheet, playedAt, isSolved }, seconds] = [game.progress, savedSeconds(game)];
    const name = title || (menu.find((item) => item.puzzle.family === game.family)?.title ?? game.family);
    const count = Object.keys(sheet).filter((key) => key.startsWith("mark ")).length;
    const facts = [gradeName(grade), duration(seconds), !isSolved && say("entryCount", count), dates.format(playedAt)];
    const link = html("a", { href: address("play", game), onclick: () => dialog.close() }, html("strong", {}, name), html("span", { className: "faint" }, facts.filter(Boolean).join(" · ")));
    const item = html("li", {}, link);
    const restore = () => [saveProgress(game, game.progress), saveSeconds(game, seconds), item.replaceWith(row(game))];
    const remove = () => [forget(game), fill(item, html("span", { className: "faint" }, say("deleted", name)), button(say("undo"), restore))];
    if (current && idOf(current) === idOf(game)) link.ariaCurrent = "true";
    else item.append(iconButton("close", say("deleteGame", name), remove));
    return item;
  }

  const games = savedGames();
  const sections = [false, true].flatMap((isSolved) => {
    const own = games.filter(({ progress }) => progress.isSolved === isSolved);
    return own.length > 0 ? [html("h3", {}, say(isSolved ? "solvedGames" : "openGames")), html("ul", { className: "games" }, ...own.map(row))] : [];
  });
  const dialog = showDialog(say("games"), ...(games.length > 0 ? sections : [say("noGames")]));
}
