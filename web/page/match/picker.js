// A dialog to tick a payment's invoices in, which says what becomes of any difference.

import { button, field, fill, html, showDialog } from "../dom.js";
import { invoiceLine, invoiceName, isPayers, line, units, written } from "./invoices.js";
import { inTurn, split } from "./split.js";
import { say } from "../words.js";

const MOST_LISTED = 100;

/**
 * What a payment may still have of each invoice, and any other payment that it would be taken from.
 * Choices by hand keep what they have.
 * @param {Matches} matches @param {number} number
 */
function available({ open_invoices, payments }, number) {
  /** @type {Map<number, Invoice & {holder?: number}>} */
  const byRow = new Map(open_invoices.map((it) => [it.row, it]));
  for (const { payment, settled, invoices } of payments) {
    for (const invoice of settled && payment !== number ? [] : invoices) {
      const other = byRow.get(invoice.row);
      const amount = other ? written(units(other.amount) + units(invoice.amount), other.amount) : invoice.amount;
      const whole = invoice.whole === amount ? undefined : invoice.whole;
      byRow.set(invoice.row, { ...invoice, amount, whole, holder: payment === number ? other?.holder : payment });
    }
  }
  return byRow;
}

/** The rows that can be had whichever payment asks, for each set of matches. @type {WeakMap<Matches, Set<number>>} */
const unclaimed = new WeakMap();

/** Whether no other payment's choice has used any of them up. @param {Invoice[]} invoices @param {Matches} matches @param {number} number */
export function isFree(invoices, matches, number) {
  if (!unclaimed.has(matches)) unclaimed.set(matches, new Set(available(matches, 0).keys()));
  const own = matches.payments.find(({ payment }) => payment === number)?.invoices ?? [];
  return invoices.every(({ row }) => unclaimed.get(matches)?.has(row) || own.some((it) => it.row === row));
}

/** @param {Payment} payment @param {Matches} matches @param {Settle} settle @param {import("../dom.js").Child[]} particulars */
export function showPicker(payment, matches, settle, particulars) {
  const suggested = new Set([...payment.invoices, ...(payment.nearest?.invoices ?? [])].map((it) => it.customer));
  /** @param {Invoice} it */
  const rank = (it) => (payment.named.includes(it.row) ? 0 : isPayers(payment, it) ? 1 : suggested.has(it.customer) ? 2 : 3);
  const all = [...available(matches, payment.payment).values()].sort((a, b) => rank(a) - rank(b) || a.row - b.row);
  const ticked = new Set(payment.status === "sure" ? payment.invoices.map((it) => it.row) : []);
  const [search, list] = [html("input", { type: "search" }), html("div", { className: "picker" })];
  const [balance, isFee] = [html("div", { role: "status" }), html("input", { type: "checkbox" })];
  const feeLabel = new Text();
  const feeSwitch = html("label", { className: "switch" }, isFee, feeLabel);
  const chosen = () => inTurn(payment, all.filter((it) => ticked.has(it.row)));
  const shortfall = () => chosen().reduce((sum, it) => sum + units(it.amount), -units(payment.amount));
  const difference = () => written(shortfall(), payment.amount);

  function showBalance() {
    const short = shortfall();
    const { lines, rest } = split(payment, chosen());
    const fate = short === 0n ? "noDifference" : short < 0 ? "overpaidLine" : "bankFee";
    if (ticked.size === 0) fill(balance, say("tickSome"));
    else if (short <= 0 || isFee.checked) fill(balance, line(difference(), say(fate)));
    else fill(balance, ticked.size > 1 && html("div", { className: "split", tabIndex: 0 }, ...lines), rest > 0 && line(written(rest, payment.amount), say("staysOpen")));
    feeLabel.data = short > 0 ? say("bookAsFeeOf", difference()) : say("bookAsFee");
    [isFee.disabled, take.disabled] = [short <= 0, ticked.size === 0];
  }

  /** @param {typeof all[0]} invoice */
  function item(invoice) {
    const box = html("input", { type: "checkbox", checked: ticked.has(invoice.row) });
    box.onchange = () => {
      ticked[box.checked ? "add" : "delete"](invoice.row);
      // Consent to one fee is none to another.
      isFee.checked = false;
      showBalance();
    };
    const remark = invoice.holder ? say("heldBy", invoice.holder) : undefined;
    return html("label", { className: "switch" }, box, invoiceLine(invoice, payment, remark));
  }

  function showList() {
    const wanted = search.value.trim().toLowerCase();
    const found = all.filter((it) => [invoiceName(it), it.customer, it.date, it.amount].join(" ").toLowerCase().includes(wanted));
    const first = new Set(found.slice(0, MOST_LISTED));
    const shown = all.filter((it) => first.has(it) || ticked.has(it.row));
    const others = shown.findIndex((it) => rank(it) === 3);
    const items = shown.flatMap((it, at) => [at > 0 && at === others && html("h3", {}, say("otherCustomers")), item(it)]);
    const rest = found.length === 0 ? say("nothingFound") : found.length > first.size && say("searchForMore", found.length - first.size);
    fill(list, ...items, rest && html("p", { className: "faint" }, rest));
  }

  const take = button(say("takePicked"), () => {
    dialog.close();
    settle(payment.payment, { invoices: chosen().map((it) => it.row), fee: isFee.checked ? difference() : "0" });
  }, "primary");
  [search.oninput, isFee.onchange] = [showList, showBalance];
  isFee.checked = ticked.size > 0 && shortfall() > 0 && difference() === payment.fee;
  showList();
  showBalance();
  const about = html("div", {}, ...particulars);
  const foot = html("div", { className: "balance" }, balance, feeSwitch, take);
  const dialog = showDialog(say("paymentNumber", payment.payment), about, field("findInvoice", search), list, foot);
  dialog.classList.add("picking");
}
