// The screen to compose a booklet in, with a preview of its pages.

import { picture } from "../board/drawing.js";
import { chooser, randomSeed } from "../chooser.js";
import { button, field, fill, html, messageBox, offer } from "../dom.js";
import { saveAttachment } from "../files.js";
import { requestPdf } from "./pdf.js";
import { Latest, remarks } from "../solver.js";
import { saveBooklet, savedBooklet } from "../storage.js";
import { say } from "../words.js";

/** Milliseconds without a change, after which the booklet is made. */
const PAUSE = 400;
const MOST_IN_PART = 200;
const RISING = "easy,medium,hard";

/** @param {string} kind @param {string} size @returns {BookletPart} */
const newPart = (kind, size = "") => ({ kind, size, grade: "easy", count: "4" });

/** @type {Booklet} */
const booklet = savedBooklet() ?? {
  title: "",
  paper: navigator.language.endsWith("-US") ? "letter" : "a4",
  hasKey: true,
  seed: randomSeed(),
  parts: [newPart("", "6"), newPart('{"family":"kenken"}', "4")],
};

/** @param {BookletPart} part */
function requested({ kind, size, grade, count }) {
  const grades = grade ? grade.split(",") : [];
  return { puzzle: JSON.parse(kind), sizes: [Number(size)], grades, count: Number(count) };
}

/** @param {HTMLElement} screen @param {Visit} visit */
export async function showPrint(screen, { menu, signal }) {
  const [message, making] = [messageBox(), new Latest(signal)];
  const [preview, parts] = [html("div", { className: "preview" }), html("div", { className: "panel" })];
  const [title, paper] = [html("input", { value: booklet.title }), html("select")];
  const key = html("input", { type: "checkbox", checked: booklet.hasKey });
  const download = html("button", { type: "button", className: "primary", disabled: true }, say("downloadPdf"));
  offer(paper, [["a4", "A4"], ["a5", "A5"], ["letter", "Letter"], ["6x9in", "6 × 9 in"]], booklet.paper);

  async function make() {
    if (!form.checkValidity()) return message.show("bad", say("countRange", MOST_IN_PART));
    const document = { title: booklet.title.trim() || undefined, paper: booklet.paper, key: booklet.hasKey };
    const request = { command: "booklet", parts: booklet.parts.map(requested), document, settings: { seed: booklet.seed } };
    const { report, fontQuestion } = await requestPdf(request, message.wait(say("makingBooklet"), making), changed);
    const pages = report.pages.map(picture);
    pages.forEach((it, index) => Object.assign(it, { role: "img", ariaLabel: say("page", index + 1) }));
    fill(preview, ...pages);
    preview.ariaBusy = "false";
    const saveIt = () => saveAttachment(report.download);
    [download.disabled, download.onclick] = [Boolean(fontQuestion), saveIt];
    const isCut = pages.length < report.page_count;
    const count = html("p", {}, say("pages", report.page_count), isCut && ` ${say("firstPages", pages.length)}`);
    message.show(fontQuestion ? "bad" : "", count, ...remarks(report.notes), fontQuestion, fontQuestion && button(say("saveAnyway"), saveIt));
  }

  let waiting = 0;
  function changed() {
    Object.assign(booklet, { title: title.value, paper: paper.value, hasKey: key.checked });
    saveBooklet(booklet);
    making.start();
    [download.disabled, preview.ariaBusy] = [true, "true"];
    clearTimeout(waiting);
    waiting = setTimeout(() => signal.aborted || make().catch(message.fail), PAUSE);
  }

  /** @param {BookletPart} part @param {number} index */
  function partFields(part, index) {
    const choice = chooser(menu, part, [[RISING, say("rising")]]);
    const count = html("input", { type: "number", min: 1, max: MOST_IN_PART, required: true, value: part.count });
    const remove = button("✕", () => setParts(booklet.parts.toSpliced(index, 1)));
    Object.assign(remove, { ariaLabel: say("removePart", index + 1), disabled: booklet.parts.length === 1 });
    const read = () => Object.assign(part, choice.level(), { count: count.value });
    const [kind, ...level] = choice.labels;
    const rows = [[kind, remove], [...level, field("count", count)]];
    const properties = { className: "card", ariaLabel: say("part", index + 1), oninput: read, onchange: read };
    read();
    return html("fieldset", properties, ...rows.map((row) => html("div", { className: "row even" }, ...row)));
  }

  /** @param {BookletPart[]} all */
  function setParts(all) {
    const hadFocus = parts.contains(document.activeElement);
    booklet.parts = all;
    fill(parts, ...all.map(partFields));
    if (hadFocus) add.focus();
    changed();
  }

  const add = button(say("addPart"), () => setParts([...booklet.parts, newPart("")]));
  const reseed = button(say("otherPuzzles"), () => {
    booklet.seed = randomSeed();
    changed();
  });
  const form = html(
    "form",
    { className: "panel", oninput: changed, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    html("div", { className: "row even" }, field("title", title), field("paper", paper)),
    parts,
    html("div", { className: "row" }, add, html("label", { className: "switch" }, key, say("withKey"))),
  );
  const head = [html("h1", {}, say("booklet")), html("div", { className: "row" }, download, reseed), message.element];
  fill(screen, html("div", { className: "panel beside" }, ...head, form), preview);
  setParts(booklet.parts);
}
