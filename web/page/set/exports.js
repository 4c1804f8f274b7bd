// Hands a puzzle over: as a link, a picture, a PDF or a certificate.

import { picture } from "../board/drawing.js";
import { button, html, messageBox } from "../dom.js";
import { save, saveAttachment } from "../files.js";
import { address } from "../navigation.js";
import { requestPdf } from "../print/pdf.js";
import { Latest, ask, remarks, run } from "../solver.js";
import { say } from "../words.js";

/** @type {Record<string, string>} */
const SITES = { sudokupad: "SudokuPad", fpuzzles: "f-puzzles", puzzlink: "puzz.link" };

/**
 * @param {Puzzle} puzzle
 * @param {string[]} linkFormats
 * @param {() => View} shown What the board shows now.
 * @param {AbortSignal} signal
 */
export function exports(puzzle, linkFormats, shown, signal) {
  const [message, working] = [messageBox(), new Latest(signal)];
  const input = { puzzle: { family: puzzle.family }, input: puzzle.text };

  /** @param {string} link @param {string[]} [notes] */
  async function showLink(link, notes) {
    const box = html("input", { value: link, readOnly: true, ariaLabel: say("link") });
    message.show("", box, ...remarks(notes));
    box.select();
    // Where the browser keeps the clipboard to itself, the selected link can still be copied by hand.
    await navigator.clipboard?.writeText(link).then(() => box.after(say("copied")), () => {});
  }

  /** @param {string} to */
  async function linkElsewhere(to) {
    const report = await ask(puzzle, { verb: "convert", to }, working.start());
    await showLink(report.puzzle, report.notes);
  }

  async function saveSvg() {
    const texts = shown().drawings.map((drawing) => new XMLSerializer().serializeToString(picture(drawing)));
    texts.forEach((text) => save(`${puzzle.family}.svg`, text));
  }

  async function savePdf() {
    const [request, retry] = [{ command: "print", ...input, document: {} }, () => savePdf().catch(message.fail)];
    const { report, fontQuestion } = await requestPdf(request, message.wait(say("working"), working), retry);
    const saveIt = () => saveAttachment(report.download);
    if (fontQuestion) return message.show("bad", fontQuestion, button(say("saveAnyway"), saveIt));
    message.show("", ...remarks(report.notes));
    saveIt();
  }

  async function saveCertificate() {
    const { signal, onProgress } = message.wait(say("working"), working);
    const report = await run({ command: "prove", ...input }, signal, onProgress);
    message.show("", say("certified", report.count));
    saveAttachment(report.download);
  }

  /** @param {string} label @param {() => Promise<void>} action */
  const offer = (label, action) => button(label, () => action().catch(message.fail));
  const buttons = [
    offer(say("link"), () => showLink(new URL(address("play", puzzle), location.href).href)),
    ...linkFormats.map((format) => offer(SITES[format] ?? format, () => linkElsewhere(format))),
    offer("SVG", saveSvg),
    offer("PDF", savePdf),
    offer(say("certificate"), saveCertificate),
  ];
  return [html("h2", {}, say("export")), html("div", { className: "row" }, ...buttons), message.element];
}
