// The screen to match a bank statement to invoices in.

import { button, fill, html, messageBox } from "../dom.js";
import { save, saveAttachment } from "../files.js";
import { books, followRows, matchRequest } from "./books.js";
import { ledgerCard } from "./ledger.js";
import { overview } from "./overview.js";
import { paymentList, resetView } from "./payments.js";
import { rulesForm } from "./rules.js";
import { Latest, remarks, run } from "../solver.js";
import { preferences } from "../storage.js";
import { say } from "../words.js";

/** The numbers of the payments whose match differs. @param {Matches} before @param {Matches} after */
function changes(before, after) {
  /** @param {Payment} it */
  const gist = (it) => JSON.stringify([it.status, it.invoices.map(({ row, amount }) => [row, Number(amount)])]);
  return after.payments.filter((it, at) => gist(it) !== gist(before.payments[at])).map((it) => it.payment);
}

/** @param {HTMLElement} screen @param {Visit} visit */
export async function showMatch(screen, { signal }) {
  const [message, matching, list] = [messageBox(), new Latest(signal), paymentList(settle)];
  const [head, foot] = [html("div", { className: "panel" }), html("div")];
  const results = html("section", { className: "panel results", tabIndex: -1, ariaLabel: say("matchResults") }, head, list.element, foot);
  const start = html("button", { className: "primary" }, say("confirmColumns"));
  const lost = html("p", { className: "problem", role: "alert", hidden: true }, say("choicesLost"));

  /** @param {number} [touched] */
  function showResult(touched) {
    start.disabled = !(books.invoices.isRead && books.payments.isRead);
    results.hidden = !books.result;
    if (!books.result) return message.show("", books.settled.size > 0 && say("choicesKept", books.settled.size));
    const { matches, download, csv, notes } = books.result;
    const { sure, payments } = matches.totals;
    /** @param {Attachment} file */
    const keep = (file) => {
      books.isSaved = true;
      saveAttachment(file);
    };
    const files = [
      button(say("downloadWorkbook"), () => keep(download), "primary"),
      button("CSV", () => keep(csv)),
      button("JSON", () => save("matches.json", JSON.stringify(matches))),
    ];
    const byHand = matches.payments.filter((it) => it.settled && it.status === "sure").length;
    const title = html("h2", {}, say("sureCount", `${sure.count} / ${payments.count}`), byHand > 0 && say("byHand", byHand));
    const top = html("div", { className: "heading" }, title, html("div", { className: "row" }, ...files));
    const redraw = () => {
      fill(head, top, html("p", { className: "faint" }, matches.rules), ...remarks(notes));
      fill(foot, ...overview(matches));
    };
    list.show(matches, redraw, touched);
  }

  function forgetResult() {
    matching.start();
    books.result = books.pending = undefined;
    showResult();
  }

  function tableChanged() {
    const hadChoices = books.settled.size > 0;
    followRows();
    lost.hidden = books.settled.size > 0 || (lost.hidden && !hadChoices);
    forgetResult();
  }

  /** Choices count only once the library has taken them. @param {Map<number, MatchChoice>} settled @param {number} [touched] */
  async function match(settled, touched) {
    const work = message.wait(say("matching"), matching);
    // A match that the user leaves goes on when the screen is shown again.
    const end = () => signal.aborted || books.pending !== settled || ([books.pending, results.ariaBusy] = [undefined, "false"]);
    [books.pending, results.ariaBusy] = [settled, "true"];
    const { matches, download, csv, notes } = await run(matchRequest(settled), work.signal, work.onProgress).finally(end);
    const others = touched && books.result ? changes(books.result.matches, matches).filter((it) => it !== touched) : [];
    if (!books.result) resetView({ filter: "all", search: (list.search.value = "") });
    books.isSaved &&= settled === books.settled;
    [books.settled, books.result, lost.hidden] = [settled, { matches, download, csv, notes, language: preferences.language }, true];
    showResult(touched);
    message.show("", others.length > 0 && say("alsoChanged", others.join(", ")));
  }

  /** @type {Settle} */
  function settle(payment, choice) {
    const settled = new Map(books.settled);
    // The order of the choices decides who pays what, so a changed one keeps its place.
    if (choice) settled.set(payment, choice);
    else settled.delete(payment);
    match(settled, payment).catch(message.fail);
  }

  const form = rulesForm(start, forgetResult);
  form.onsubmit = (event) => {
    event.preventDefault();
    forgetResult();
    const lookAtIt = () => {
      results.focus({ preventScroll: true });
      results.scrollIntoView({ block: "start" });
    };
    return match(new Map(books.settled)).then(lookAtIt, message.fail);
  };
  /**
   * By the second click of a double click, something else may be under the pointer. And while a choice is worked out,
   * the cards may offer rivals that it rules out.
   * @param {MouseEvent} event
   */
  function ignoreStale(event) {
    const stale = event.detail > 1 ? ".results, dialog" : books.pending && ".payment";
    if (!stale || !(event.target instanceof Element) || !event.target.closest(stale)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  screen.addEventListener("click", ignoreStale, { capture: true, signal });

  const cards = /** @type {const} */ (["invoices", "payments"]).map((it) => ledgerCard(it, books[it], tableChanged, signal));
  const lead = [html("h1", {}, say("matchTitle")), html("p", { className: "faint" }, say("matchLead"))];
  const tables = html("div", { className: "cards" }, ...cards);
  fill(screen, html("div", { className: "panel wide matching" }, ...lead, tables, lost, form, results, html("div", { className: "notice" }, message.element)));
  showResult();
  const isStale = books.result && books.result.language !== preferences.language;
  if (books.pending || isStale) await match(books.pending ?? books.settled).catch(message.fail);
}
