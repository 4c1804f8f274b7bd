// How a payment is shared out among invoices. The library pays them in the order of a choice, credit notes first.

import { invoiceLine, units, written } from "./invoices.js";
import { say } from "../words.js";

/** @param {Invoice} invoice A date whose day and month are unclear is shown as it was written, and tells no age. */
const age = ({ date }) => (date && /^\d{4}-/.test(date) ? date : "");

/** After the credit notes come those that the reference names, in its order, and then the oldest. @param {Payment} payment @param {Invoice[]} invoices */
export function inTurn({ named }, invoices) {
  /** @param {Invoice} it */
  const rank = (it) => (units(it.amount) < 0 ? -1 : named.includes(it.row) ? named.indexOf(it.row) : named.length);
  return invoices.toSorted((a, b) => rank(a) - rank(b) || age(a).localeCompare(age(b)) || a.row - b.row);
}

/**
 * What is booked if there is no fee: a line for each invoice's share, and what stays open of the one that is paid in part.
 * @param {Payment} payment @param {Invoice[]} invoices
 */
export function split(payment, invoices) {
  let [left, rest] = [units(payment.amount), 0n];
  const lines = inTurn(payment, invoices).map((invoice) => {
    const owed = units(invoice.amount);
    const share = owed < left ? owed : left;
    left -= share;
    if (share === owed) return invoiceLine(invoice, payment);
    if (share > 0) rest = owed - share;
    const part = { ...invoice, amount: written(share, payment.amount), whole: invoice.whole ?? invoice.amount };
    return invoiceLine(part, payment, share > 0 ? undefined : say("getsNothing"));
  });
  return { lines, rest };
}
