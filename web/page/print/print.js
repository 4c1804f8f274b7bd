// The screen to compose a booklet in, with a preview of its pages.

import { picture } from "../board/drawing.js";
import { randomSeed } from "../chooser.js";
import { button, fill, html, messageBox } from "../dom.js";
import { saveAttachment } from "../files.js";
import { bookletRequest, filledParts, loadBooklet, newPart, storeBooklet } from "./booklet.js";
import { layoutCard } from "./layout.js";
import { partCard } from "./part.js";
import { requestPdf } from "./pdf.js";
import { Latest, sentence } from "../solver.js";
import { say, settingName } from "../words.js";

/** Milliseconds without a change, after which the booklet is made. */
const PAUSE = 400;

/** The parts that can be brought back, each with its place. @type {[number, BookletPart][]} */
const removed = [];

/** Why a field's value will not do. @param {HTMLFormElement} form */
function complaint(form) {
  const wrong = [...form.querySelectorAll("input")].find((it) => !it.checkValidity());
  const place = [wrong?.closest("fieldset")?.ariaLabel, wrong?.labels?.[0].textContent].filter(Boolean).join(" · ");
  return wrong && say("outOfRange", place) + say(wrong.step ? "numberRange" : "wholeRange", `${wrong.min}–${wrong.max}`);
}

/** @param {HTMLElement} screen @param {Visit} visit */
export async function showPrint(screen, { menu, signal }) {
  const [message, making] = [messageBox(), new Latest(signal)];
  const [preview, parts] = [html("div", { className: "preview" }), html("div", { className: "panel parts" })];
  const form = html("form", { className: "panel", oninput: changed, onsubmit: (/** @type {Event} */ event) => event.preventDefault() });
  const download = html("button", { type: "button", className: "primary", disabled: true }, say("downloadPdf"));
  const unsaved = html("p", { className: "problem", role: "alert" }, say("notSaved"));
  let [booklet, waiting] = [loadBooklet(menu), 0];

  /** The library numbers the parts that it was sent. Where it names its option to go on, a button is added. @param {string} text */
  function note(text) {
    const part = filledParts(booklet)[Number(/^(?:In part |第)(\d+)(?=:|部分)/.exec(text)?.[1]) - 1];
    function goOn() {
      part.ignoresUnread = true;
      changed();
    }
    const located = part ? text.replace(/\d+/, String(booklet.parts.indexOf(part) + 1)) : text;
    return html("p", {}, located, " ", part && text.includes(settingName("ignore_unread")) && button(say("goOnRegardless"), goOn));
  }

  async function make() {
    const problem = complaint(form) ?? (filledParts(booklet).length === 0 && say("pasteOwn"));
    if (problem) return message.show("bad", problem);
    const work = message.wait(say("makingBooklet"), making);
    const { report, fontQuestion, fontInUse } = await requestPdf(bookletRequest(booklet, menu), work, remake);
    const pages = report.pages.map(picture);
    pages.forEach((it, index) => Object.assign(it, { role: "img", ariaLabel: say("page", index + 1) }));
    fill(preview, ...pages);
    preview.ariaBusy = "false";
    const saveIt = () => saveAttachment(report.download);
    [download.disabled, download.onclick] = [Boolean(fontQuestion), saveIt];
    const isCut = pages.length < report.page_count;
    const count = html("p", {}, say("pages", report.page_count), isCut && ` ${say("firstPages", pages.length)}`);
    const notes = (report.notes ?? []).map((it) => note(sentence(it)));
    message.show(fontQuestion ? "bad" : "", count, ...notes, fontQuestion ?? fontInUse, fontQuestion && button(say("saveAnyway"), saveIt));
  }

  function remake() {
    making.start();
    [download.disabled, preview.ariaBusy] = [true, "true"];
    clearTimeout(waiting);
    /** @param {Error} error */
    const fail = (error) => error.name === "AbortError" || message.show("bad", note(error.message));
    waiting = setTimeout(() => signal.aborted || make().catch(fail), PAUSE);
  }

  function changed() {
    unsaved.hidden = storeBooklet(booklet);
    remake();
  }

  /** @param {BookletPart[]} all @param {number} [focused] The place of the part that takes the focus. */
  function setParts(all, focused) {
    booklet.parts = all;
    showParts();
    changed();
    if (focused === undefined) restore.focus();
    else /** @type {HTMLElement} */ (parts.children[focused].querySelector(".kind")).focus();
  }

  function showParts() {
    const all = booklet.parts;
    const cards = all.map((part, at) => {
      const raise = button("↑", () => setParts(all.toSpliced(at - 1, 2, part, all[at - 1]), at - 1), "square");
      const remove = button("✕", () => removed.push([at, part]) && setParts(all.toSpliced(at, 1)), "square");
      Object.assign(raise, { ariaLabel: say("raisePart", at + 1), hidden: at === 0 });
      Object.assign(remove, { ariaLabel: say("removePart", at + 1), disabled: all.length === 1 });
      return partCard(part, say("part", at + 1), menu, [raise, remove]);
    });
    fill(parts, ...cards);
    restore.hidden = removed.length === 0;
  }

  /** @param {BookletPart} part */
  const add = (part, at = booklet.parts.length) => setParts(booklet.parts.toSpliced(at, 0, part), Math.min(at, booklet.parts.length));
  const restore = button(say("restorePart"), () => removed.splice(-1).forEach(([at, part]) => add(part, at)));
  const adders = [button(say("addPart"), () => add(newPart())), button(say("addOwn"), () => add({ ...newPart(), input: "" })), restore];
  const reseed = button(say("otherPuzzles"), () => {
    booklet.seed = randomSeed();
    booklet.parts.forEach((part) => delete part.seed);
    changed();
  });

  function showForm() {
    showParts();
    fill(form, layoutCard(booklet), parts, html("div", { className: "row" }, ...adders));
  }

  /** What another tab has composed is taken over, so that this one cannot overwrite it. @param {StorageEvent} event */
  function follow({ key }) {
    if (!key?.endsWith(".booklet")) return;
    booklet = loadBooklet(menu);
    showForm();
    remake();
  }
  addEventListener("storage", follow, { signal });

  const output = html("div", { className: "panel output" }, html("div", { className: "row" }, download, reseed), unsaved, message.element, preview);
  fill(screen, html("div", { className: "composing wide" }, html("div", { className: "panel" }, html("h1", {}, say("booklet")), form), output));
  showForm();
  changed();
}
