// Hands a puzzle over: to be played, or as a link, a picture, a PDF or a certificate.

import { button, fill, html, messageBox } from "../dom.js";
import { saveAttachment } from "../files.js";
import { address } from "../navigation.js";
import { requestPdf } from "../print/pdf.js";
import { Latest, remarks, run, takenAsRead } from "../solver.js";
import { say } from "../words.js";
import { about } from "./draft.js";

/** @type {Record<string, string>} */
const SITES = { sudokupad: "SudokuPad", fpuzzles: "f-puzzles", puzzlink: "puzz.link" };

/**
 * @param {() => Promise<Version>} current It waits for the edits that are on their way.
 * @param {() => string | undefined} solution The one that the board shows.
 * @param {AbortSignal} screen
 */
export function createExports(current, solution, screen) {
  const [message, working, buttons] = [messageBox(), new Latest(screen), html("div", { className: "row" })];
  const warning = html("p", { className: "problem" });
  const element = html("section", { className: "card", hidden: true }, html("h2", {}, say("export")), warning, buttons, message.element);
  let [offered, hasCredits] = ["", false];

  /** The notes on what the setter has added, which are no news. @type {string[]} */
  let known = [];
  /** @param {string[]} notes */
  const news = (notes = []) => remarks(notes.filter((it) => !known.includes(it)));

  /** @param {string} link @param {string[]} [notes] */
  async function showLink(link, notes) {
    const box = html("input", { value: link, readOnly: true, ariaLabel: say("link") });
    message.show("", box, ...news(notes));
    box.select();
    // Where the browser keeps the clipboard to itself, the selected link can still be copied by hand.
    await navigator.clipboard?.writeText(link).then(() => box.after(say("copied")), () => {});
  }

  /** @param {Version} version @param {string} to */
  async function linkElsewhere(version, to) {
    const { signal } = message.wait(say("working"), working);
    const { puzzle, notes = [] } = await run({ command: "ask", ...about(version), question: { verb: "convert", to } }, signal);
    await showLink(puzzle, hasCredits && to === "puzzlink" ? [...notes, say("noCredits")] : notes);
  }

  /** @param {Version} version @param {boolean} svg */
  async function saveSheet(version, svg) {
    const request = { command: "sheet", ...about(version), solution: solution(), document: { svg } };
    const { report, fontQuestion } = await requestPdf(request, message.wait(say("working"), working), () => saveSheet(version, svg).catch(message.fail));
    const saveIt = () => saveAttachment(report.download);
    if (fontQuestion) return message.show("bad", fontQuestion, button(say("saveAnyway"), saveIt));
    message.show("", ...news(report.notes));
    saveIt();
  }

  /** @param {Version} version */
  async function saveCertificate(version) {
    const { signal, onProgress } = message.wait(say("working"), working);
    const report = await run({ command: "prove", ...about(version) }, signal, onProgress);
    message.show("", say("certified", report.count));
    saveAttachment(report.download);
  }

  /** @param {Version} version */
  function play(version) {
    if (version.goesOn) takenAsRead.add(version.text);
    location.hash = address("play", version);
  }

  /** @param {string} label @param {(version: Version) => unknown} action @param {string} [className] */
  const offer = (label, action, className) => button(label, () => current().then(action).catch(message.fail), className);

  /** A link to an earlier version must not stay in view. @param {View | undefined} view @param {Version} version */
  function follow(view, { isOwn }) {
    known = (isOwn && view?.setting?.doubts) || [];
    working.start();
    message.show("");
    [element.hidden, hasCredits] = [!view, Object.values(view?.credits ?? {}).some(Boolean)];
    const formats = view?.setting?.link_formats ?? [];
    if (offered === (offered = `to ${formats}`)) return;
    fill(
      buttons,
      offer(say("playThis"), play, "primary"),
      offer(say("link"), (version) => showLink(new URL(address("play", version), location.href).href)),
      ...formats.map((format) => offer(SITES[format] ?? format, (version) => linkElsewhere(version, format))),
      offer("SVG", (version) => saveSheet(version, true)),
      offer("PDF", (version) => saveSheet(version, false)),
      offer(say("certificate"), saveCertificate),
    );
  }
  return { element, follow, warn: (/** @type {string[]} */ sentences) => fill(warning, ...(sentences.length > 0 ? [sentences.join(" ")] : [])) };
}
