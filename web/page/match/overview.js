// What a result says beside its payments: the invoices that stay open, the rows left out, and the totals.

import { html, table } from "../dom.js";
import { invoiceName } from "./invoices.js";
import { say } from "../words.js";

/** @import { Word } from "../words.js" */

const TOTALS = /** @type {const} */ (["payments", "money_out", "matched_invoices", "fees", "overpaid", "open_invoices", "invoices"]);

/** The sections that the user has unfolded. @type {Set<Word>} */
const unfolded = new Set();

/** Its rows are made only when it is unfolded, since they may be many. @param {Word} title @param {string} gist @param {Word[]} header @param {() => string[][]} rows */
function section(title, gist, header, rows) {
  const summary = html("summary", {}, html("h2", {}, say(title)), html("span", {}, gist));
  const details = html("details", { open: unfolded.has(title) }, summary);
  const unfold = () => details.open && details.childElementCount === 1 && details.append(table(header.map((it) => say(it)), rows()));
  details.ontoggle = () => {
    unfolded[details.open ? "add" : "delete"](title);
    unfold();
  };
  unfold();
  return details;
}

/** @param {Matches} matches */
export function overview({ open_invoices, totals, invoices_file, payments_file }) {
  /** @param {Invoice} it */
  const open = (it) => [invoiceName(it), it.whole ? `${it.amount} (${say("shareOf", it.whole)})` : it.amount, it.customer ?? "", it.date ?? ""];
  const leftOut = [invoices_file, payments_file].flatMap(({ name: file, left_out }) =>
    left_out.map((it) => [`${file}: ${it.line}`, it.status, it.amount, it.name ?? "", it.reference ?? ""]),
  );
  const sums = TOTALS.filter((it) => totals[it].count > 0).map((it) => [say(`total_${it}`), String(totals[it].count), totals[it].amount]);
  const openHeader = /** @type {Word[]} */ (["number_column", "value_column", "customer_column", "date_column"]);
  const leftOutHeader = /** @type {Word[]} */ (["fileLine", "rowStatus", "value_column", "customer_column", "reference_column"]);
  return [
    open_invoices.length > 0 && section("total_open_invoices", totals.open_invoices.amount, openHeader, () => open_invoices.map(open)),
    leftOut.length > 0 && section("rowsLeftOut", say("rows", leftOut.length), leftOutHeader, () => leftOut),
    section("matchTotals", "", ["matchTotals", "totalCount", "value_column"], () => sums),
  ];
}
