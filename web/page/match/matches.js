// Shows what `match` found, with the choices that settle each likely match.

import { button, field, html, table } from "../dom.js";
import { say } from "../words.js";

/** @import { Word } from "../words.js" */

/** @param {Invoice} invoice */
const invoiceName = ({ number, row }) => number ?? say("row", row);

/** @param {Invoice[]} invoices @param {string | null} fee */
function described(invoices, fee) {
  const names = invoices.map((it) => `${invoiceName(it)} (${[it.date, it.amount].filter(Boolean).join(", ")})`);
  return names.join(" + ") + (Number(fee) ? say(Number(fee) > 0 ? "lessFee" : "overpaid", String(fee).replace("-", "")) : "");
}

/** A list to tick any invoices in. It is filled when it is opened, since it may be long. @param {Invoice[]} free @param {(invoices: Invoice[]) => void} settle */
function picker(free, settle) {
  const details = html("details", {}, html("summary", {}, say("pick")));
  details.ontoggle = () => {
    if (details.childElementCount > 1) return;
    const [filter, boxes] = [html("input", { type: "search" }), free.map(() => html("input", { type: "checkbox" }))];
    const labels = free.map((it, at) => html("label", { className: "switch" }, boxes[at], `${it.customer ?? ""} ${described([it], null)}`));
    const isFound = (/** @type {HTMLElement} */ label) => label.textContent?.toLowerCase().includes(filter.value.toLowerCase());
    filter.oninput = () => labels.forEach((label, at) => (label.hidden = !boxes[at].checked && !isFound(label)));
    const list = html("div", { className: "picker" });
    labels.forEach((label) => list.append(label));
    const take = button(say("takePicked"), () => settle(free.filter((_, at) => boxes[at].checked)));
    details.append(field("find", filter), list, take);
  };
  return details;
}

/** The invoices that all of its choices have are named once. @param {Payment} payment @param {Invoice[]} free @param {(invoices: Invoice[]) => void} settle */
function likelyCard(payment, free, settle) {
  const { date, payer, reference, amount, invoices, fee, rivals, reason } = payment;
  const all = [{ invoices, difference: fee }, ...rivals];
  const isShared = (/** @type {Invoice} */ { row }) => all.every((it) => it.invoices.length > 1 && it.invoices.some((own) => own.row === row));
  const shared = rivals.length > 0 ? invoices.filter(isShared) : [];
  const choices = all.map(({ invoices, difference }) => {
    const own = described(invoices.filter((it) => !shared.some(({ row }) => row === it.row)), difference);
    return button(`${shared.length > 0 ? "…" : (invoices[0].customer ?? "")} ${own}`, () => settle(invoices), "choice");
  });
  return html(
    "div",
    { className: "card", role: "group", ariaLabel: say("paymentNumber", payment.payment) },
    html("strong", {}, `${say("paymentNumber", payment.payment)}: ${amount}`),
    html("p", {}, [...new Set([date, payer, reference])].filter(Boolean).join(" · ")),
    html("p", { className: "faint" }, `${reason ?? ""} ${say("whichInvoices")}`),
    shared.length > 0 && html("p", {}, `${invoices[0].customer ?? ""} ${described(shared, null)} + …`),
    ...choices,
    button(say("noneOfThese"), () => settle([]), "choice"),
    picker(free, settle),
  );
}

/**
 * `settle` takes a payment's invoices, or nothing to open it again.
 * @param {Matches} matches @param {(payment: number, invoices?: Invoice[]) => void} settle
 */
export function matchSections({ payments, open_invoices, totals, rules }, settle) {
  /** @param {Word} title @param {Total} total @param {Node[]} content */
  const section = (title, { count, amount }, ...content) => {
    const summary = html("summary", {}, html("h2", {}, `${say(title)} (${count})`), html("span", {}, amount));
    return count > 0 && html("details", { open: title !== "open_invoices" }, summary, ...content);
  };
  /** @param {string} status */
  const having = (status) => payments.filter((it) => it.status === status);
  const free = [...open_invoices, ...having("likely").flatMap((it) => it.invoices)].sort((a, b) => a.row - b.row);
  /** @param {Payment} payment */
  function cells({ payment, amount, date, payer, reference, invoices, fee, reason, nearest, settled }) {
    const miss = nearest && say("nearest", described(nearest.invoices, null));
    const text = [invoices.length > 0 ? `${described(invoices, fee)}.` : "", reason, miss].filter(Boolean).join(" ");
    const change = settled ? button(say("undo"), () => settle(payment)) : invoices.length === 0 && picker(free, (it) => settle(payment, it));
    return [String(payment), amount, date ?? "", payer ?? reference ?? "", html("div", {}, text, " ", change)];
  }
  const paymentHeader = [say("payment"), say("value_column"), say("date_column"), say("payer"), say("outcome")];
  /** @param {string} status */
  const listed = (status) => html("div", { className: "payments" }, table(paymentHeader, having(status).map(cells)));
  const cards = having("likely").map((it) => likelyCard(it, free, (invoices) => settle(it.payment, invoices)));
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
