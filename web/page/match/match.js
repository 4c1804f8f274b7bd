// The screen to match a bank statement to invoices in.

import { button, field, fill, html, messageBox } from "../dom.js";
import { saveAttachment } from "../files.js";
import { ledgerCard, requested } from "./ledger.js";
import { matchSections } from "./matches.js";
import { Latest, remarks, run } from "../solver.js";
import { say } from "../words.js";

/** It is kept while other screens are shown, and is never stored. */
const books = {
  /** @type {Ledger} */
  invoices: { options: {} },
  /** @type {Ledger} */
  payments: { options: {} },
  rules: { fee: "", days: "", items: "" },
  /** For each payment that the user has settled, the rows of its invoices. @type {Map<number, number[]>} */
  settled: new Map(),
  isSaved: false,
};

addEventListener("beforeunload", (event) => books.settled.size > 0 && !books.isSaved && event.preventDefault());

/** @param {Map<number, number[]>} settled */
function request(settled) {
  const [invoices, payments, { fee, days, items }] = [requested(books.invoices), requested(books.payments), books.rules];
  const options = {
    invoices: invoices.options,
    payments: payments.options,
    fee: fee || undefined,
    days: days ? Number(days) : undefined,
    items: items || undefined,
    settled: [...settled].map(([payment, invoices]) => ({ payment, invoices })),
  };
  return { command: "match", invoices: invoices.table, payments: payments.table, options };
}

/** @param {HTMLElement} screen @param {Visit} visit */
export async function showMatch(screen, { signal }) {
  const [message, matching, results] = [messageBox(), new Latest(signal), html("div", { className: "panel" })];
  const start = html("button", { className: "primary" }, say("confirmColumns"));
  const lost = html("p", { className: "problem", role: "alert", hidden: true }, say("choicesLost"));

  function forgetMatches() {
    matching.start();
    start.disabled = !(books.invoices.isRead && books.payments.isRead);
    message.show("", books.settled.size > 0 && say("choicesKept", books.settled.size));
    fill(results);
  }

  /** @param {boolean} movesRows */
  function tableChanged(movesRows) {
    const hasLoss = movesRows && books.settled.size > 0;
    if (movesRows) books.settled.clear();
    forgetMatches();
    lost.hidden &&= !hasLoss;
  }

  /** A choice counts only once the library has taken it. @param {number} payment @param {Invoice[]} [invoices] */
  async function settle(payment, invoices) {
    const settled = new Map(books.settled);
    if (invoices) settled.set(payment, invoices.map((it) => it.row));
    else settled.delete(payment);
    await match(settled).catch(message.fail);
    (results.querySelector(".choice") ?? message.element.querySelector("button"))?.closest("button")?.focus();
  }

  async function match(settled = books.settled) {
    // A second choice must not be made from rivals that the first has ruled out.
    results.inert = true;
    const { signal, onProgress } = message.wait(say("matching"), matching);
    const { matches, download, notes } = await run(request(settled), signal, onProgress).finally(() => (results.inert = false));
    [books.settled, books.isSaved, lost.hidden] = [settled, false, true];
    const { sure, likely, payments, money_out } = matches.totals;
    const save = () => {
      books.isSaved = true;
      saveAttachment(download);
    };
    message.show(
      sure.count === payments.count ? "good" : "",
      html("strong", {}, say("sureCount", `${sure.count} / ${payments.count}`)),
      likely.count > 0 && html("p", {}, say("likelyCount", likely.count)),
      money_out.count > 0 && html("p", { className: "faint" }, say("moneyOut", money_out.count)),
      ...remarks(notes),
      button(say("downloadWorkbook"), save, "primary"),
    );
    fill(results, ...matchSections(matches, settle));
  }

  /** @param {keyof books["rules"]} name @param {object} properties */
  function rule(name, properties) {
    const input = html("input", { value: books.rules[name], ...properties });
    input.oninput = () => {
      books.rules[name] = input.value.trim();
      forgetMatches();
    };
    return field(name, input);
  }
  const form = html(
    "form",
    { className: "row" },
    rule("fee", { placeholder: "0-25" }),
    rule("days", { type: "number", min: 0, max: 100000 }),
    rule("items", { placeholder: "1-6" }),
    start,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    return match().then(() => message.element.scrollIntoView({ block: "start", behavior: "smooth" }), message.fail);
  };
  forgetMatches();
  const cards = /** @type {const} */ (["invoices", "payments"]).map((it) => ledgerCard(it, books[it], tableChanged, signal));
  const lead = [html("h1", {}, say("matchTitle")), html("p", { className: "faint" }, say("matchLead"))];
  const tables = html("div", { className: "cards" }, ...cards);
  fill(screen, html("div", { className: "panel wide" }, ...lead, tables, lost, form, message.element, results));
}
