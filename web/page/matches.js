// Shows what `match` found, with the choices that settle each likely match.

import { button, html, table } from "./dom.js";
import { say } from "./words.js";

/** @import { Word } from "./words.js" */

/** @param {Invoice} invoice */
const invoiceName = ({ number, row }) => number ?? say("row", row);

/** @param {Invoice[]} invoices @param {string | null} fee */
function described(invoices, fee) {
  const names = invoices.map((it) => `${invoiceName(it)} (${[it.date, it.amount].filter(Boolean).join(", ")})`);
  return names.join(" + ") + (Number(fee) ? say("lessFee", String(fee)) : "");
}

/** @param {Payment} payment */
const paymentCells = ({ payment, date, payer, reference, amount }) =>
  [String(payment), date ?? "", payer ?? reference ?? "", amount];

/** @param {Payment} payment @param {(invoices: Invoice[]) => void} settle */
function likelyCard(payment, settle) {
  const { date, payer, reference, amount, invoices, fee, rivals, reason } = payment;
  const choices = [{ invoices, difference: fee }, ...rivals].map(({ invoices, difference }) =>
    button(`${invoices[0].customer ?? ""} ${described(invoices, difference)}`, () => settle(invoices), "choice"),
  );
  return html(
    "div",
    { className: "card", role: "group", ariaLabel: say("paymentNumber", payment.payment) },
    html("strong", {}, `${say("paymentNumber", payment.payment)}: ${amount}`),
    html("p", {}, [...new Set([date, payer, reference])].filter(Boolean).join(" · ")),
    html("p", { className: "faint" }, `${reason ?? ""} ${say("whichInvoices")}`),
    ...choices,
    button(say("noneOfThese"), () => settle([]), "choice"),
  );
}

/**
 * `settle` takes a payment's invoices, or nothing to open it again.
 * @param {Matches} matches @param {Set<number>} settled @param {(payment: number, invoices?: Invoice[]) => void} settle
 */
export function matchSections({ payments, open_invoices, totals, rules }, settled, settle) {
  /** @param {Word} title @param {Total} total @param {Node[]} content */
  const section = (title, { count, amount }, ...content) => {
    const summary = html("summary", {}, html("h2", {}, `${say(title)} (${count})`), html("span", {}, amount));
    return count > 0 && html("details", { open: title !== "open_invoices" }, summary, ...content);
  };
  /** @param {string} status */
  const having = (status) => payments.filter((it) => it.status === status);
  /** @param {Payment} payment */
  function outcome({ payment, invoices, fee, reason, nearest }) {
    const miss = nearest && say("nearest", described(nearest.invoices, null));
    const text = [invoices.length > 0 ? `${described(invoices, fee)}.` : "", reason, miss].filter(Boolean).join(" ");
    return html("span", {}, text, " ", settled.has(payment) && button(say("undo"), () => settle(payment)));
  }
  /** @param {string} status */
  const listed = (status) =>
    table(
      [say("payment"), say("date_column"), say("payer"), say("value_column"), say("outcome")],
      having(status).map((it) => [...paymentCells(it), outcome(it)]),
    );
  const cards = having("likely").map((it) => likelyCard(it, (invoices) => settle(it.payment, invoices)));
  const open = open_invoices.map((it) => [invoiceName(it), it.date ?? "", it.customer ?? "", it.amount]);
  const invoiceHeader = [say("number_column"), say("date_column"), say("customer_column"), say("value_column")];
  return [
    section("likely", totals.likely, html("div", { className: "cards" }, ...cards)),
    section("unknown", totals.unknown, listed("unknown")),
    section("unmatched", totals.none, listed("none")),
    section("sure", totals.sure, listed("sure")),
    section("open_invoices", totals.open_invoices, table(invoiceHeader, open)),
    html("p", { className: "faint" }, rules),
  ];
}
