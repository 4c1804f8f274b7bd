// Invoices as lines of an account, and exact sums of their amounts.

import { html } from "../dom.js";
import { say } from "../words.js";

/** All amounts of a report have as many decimals, so they add up as whole numbers. @param {string} amount */
export const units = (amount) => BigInt(amount.replace(".", ""));

/** @param {bigint} value It loses its sign. @param {string} like Any amount of the report. */
export function written(value, like) {
  const decimals = like.split(".")[1]?.length ?? 0;
  const digits = String(value < 0 ? -value : value).padStart(decimals + 1, "0");
  return decimals > 0 ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
}

/** @param {Invoice} invoice */
export const invoiceName = ({ number, row }) => number ?? say("row", row);

/** @param {Payment} payment @param {Invoice} invoice */
export const isPayers = ({ customers }, { customer }) => customer !== null && customers.includes(customer);

/** @param {string} amount @param {import("../dom.js").Child[]} description */
export function line(amount, ...description) {
  const spaced = description.flatMap((it) => (it ? [it, " "] : []));
  return html("span", { className: "entry" }, html("span", {}, ...spaced), html("span", { className: "amount" }, amount));
}

/** With what ties it to the payment. @param {Invoice} invoice @param {Payment} payment @param {string} [remark] */
export function invoiceLine(invoice, payment, remark) {
  const { row, customer, date, amount, whole } = invoice;
  /** @param {string} text */
  const tag = (text, tone = "good") => html("span", { className: `tag ${tone}` }, text);
  return line(
    amount,
    html("strong", {}, invoiceName(invoice)),
    ...[customer, date].map((it) => it && html("span", { className: "faint" }, it)),
    payment.named.includes(row) && tag(say("isNamed")),
    isPayers(payment, invoice) && (payment.doubts.includes("unclear_payer") ? tag(say("isLikePayer"), "") : tag(say("isPayer"))),
    whole && tag(say("shareOf", whole), ""),
    remark && tag(remark, ""),
  );
}
