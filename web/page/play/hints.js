// Hints in three strengths, and "Am I right so far?".

import { button, html } from "../dom.js";
import { Latest, ask } from "../solver.js";
import { say } from "../words.js";

const WHOLE_STEP = 3;
/** What may be the name of a place in a sentence. */
const NAME = /(r\d+c\d+(?:-r\d+c\d+|[ -](?:top|bottom|left|right)\b)?)/g;

/** The place that a name means, or else the cells in it. @param {Table} table @param {string} name */
function placesNamed({ board }, name) {
  const whole = board.places.get(name.replace(" ", "-"));
  return whole ? [whole] : (name.match(/r\d+c\d+/g) ?? []).flatMap((cell) => board.places.get(cell) ?? []);
}

/** A sentence in which each name of a place points at it on the board. @param {Table} table @param {string} text */
export function pointing(table, text, className = "") {
  const { board } = table;
  const parts = text.replaceAll("`", "").split(NAME).map((part, at) => {
    const places = at % 2 === 1 ? placesNamed(table, part) : [];
    if (places.length === 0) return part;
    const point = () => board.mark("pointed", places.map((place) => place.name));
    const leave = () => board.mark("pointed");
    const onclick = () => [point(), board.viewport.reveal(places)];
    return html("button", { type: "button", className: "name", onclick, onpointerenter: point, onfocus: point, onmouseleave: leave, onblur: leave }, part);
  });
  return html("p", { className }, ...parts);
}

/** One button goes through the strengths, and then makes the entry. @param {Table} table */
export function hints(table) {
  const { board, game, message, moves, seat, view } = table;
  const work = new Latest(table.signal);
  /** The entries of the whole step that is shown. @type {string[] | undefined} */
  let step;
  const hint = button(say("hint"), () => (step ? game.play(moves.entering(step)) : advance()), "primary");

  /** @param {string} className @param {(Place | undefined)[]} places */
  function show(className, places) {
    const known = places.flatMap((place) => place ?? []);
    board.mark(className, known.map((place) => place.name));
    board.viewport.reveal(known);
  }

  /** Many mistakes are marked, and only the first is explained, on request. @param {SolverReport} report */
  function showMistakes({ entries, cause }) {
    show("mistaken", entries.map((entry) => moves.placeOf(entry)));
    const lead = html("strong", {}, entries.length > 1 ? say("mistakes", entries.length) : say("mistake"));
    const why = cause && button(say("why"), () => message.show("bad", lead, pointing(table, cause, "reason")));
    message.show("bad", html("div", { className: "row" }, lead, why));
  }

  /** @param {number} strength With 0, it only looks for mistakes. */
  async function request(strength) {
    // The whole step names few cells, so those of the weaker hints stay marked.
    const area = strength > 1 ? (seat.hint?.area ?? []) : [];
    clear();
    seat.hint = { entries: game.entries, strength, area };
    const entries = view.hints_take_entries ? seat.hint.entries : undefined;
    const { signal } = message.wait(say("working"), work);
    const report = await ask(game.puzzle, { verb: "hint", entries, strength: Math.max(1, strength) }, signal);
    if (report.status === "none") return message.show("bad", say("none"));
    if (report.status === "wrong") return showMistakes(report);
    if (strength === 0 || !report.reason) return message.show("good", say("right"));
    const [subjects, concluded] = [new Set([...area, ...(report.cells ?? [])]), (report.entries ?? []).map((entry) => moves.placeOf(entry))];
    seat.hint = { ...seat.hint, area: [...subjects] };
    const named = (report.reason.match(NAME) ?? []).flatMap((name) => placesNamed(table, name));
    show("hinted", [...view.places.filter(({ subject }) => subjects.has(subject)), ...named, ...concluded]);
    show("concluded", concluded);
    message.show("", pointing(table, report.reason, "reason"));
    if (strength === WHOLE_STEP && view.hints_take_entries) step = report.entries;
    hint.textContent = say(step ? "enter" : strength < WHOLE_STEP ? "more" : "hint");
  }

  function advance() {
    if (game.progress.isSolved) return;
    if (!seat.hint?.strength) game.save({ hints: game.progress.hints + 1 });
    request(Math.min((seat.hint?.strength ?? 0) + 1, WHOLE_STEP)).catch(message.fail);
  }

  function clear() {
    work.start();
    [step, seat.hint, hint.textContent] = [undefined, undefined, say("hint")];
    ["hinted", "concluded", "mistaken", "pointed"].forEach((className) => board.mark(className));
  }

  /** Shows again what was shown before a reload or a change of language. */
  function resume() {
    if (seat.hint?.entries === game.entries) request(seat.hint.strength).catch(message.fail);
    else clear();
  }
  const check = view.hints_take_entries && button(say("check"), () => game.progress.isSolved || request(0).catch(message.fail));
  return { hint, check, clear, resume };
}
