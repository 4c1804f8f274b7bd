// One payment: what the bank says, the evidence for its match, and the choices that settle it.

import { button, html } from "../dom.js";
import { invoiceLine, line, units, written } from "./invoices.js";
import { isFree, showPicker } from "./picker.js";
import { inTurn, split } from "./split.js";
import { say } from "../words.js";

/** @param {Payment} payment */
export function particulars({ amount, date, payer, reference }) {
  return [
    html("p", { className: "paid" }, html("strong", { className: "amount" }, amount), " ", payer),
    date && html("p", { className: "faint" }, date),
    reference && reference !== payer && html("p", {}, html("span", { className: "faint" }, say("referenceIs")), reference),
  ];
}

/** @param {Payment} payment @param {Invoice[]} invoices @param {string | null} fee */
function account(payment, invoices, fee) {
  return [...invoices.map((it) => invoiceLine(it, payment)), fee && units(fee) > 0 && line(`−${fee}`, say("bankFee"))];
}

/** @param {Payment} payment @param {Matches} matches @param {Settle} settle */
export function paymentCard(payment, matches, settle) {
  const { payment: number, status, settled, invoices, fee, overpaid, rivals, nearest, reason } = payment;
  /** @param {Invoice[]} chosen */
  const take = (chosen, booked = "0") => () => settle(number, { invoices: inTurn(payment, chosen).map((it) => it.row), fee: booked });

  /** The whole account is one button. @param {string} label @param {() => void} onclick @param {import("../dom.js").Child[]} lines */
  const choice = (label, onclick, lines) =>
    html("button", { type: "button", className: "choice", onclick }, ...lines, html("span", { className: "take" }, label));

  /** @param {Library.Selection} miss */
  function nearestChoices({ invoices, difference }) {
    const [short, { lines, rest }] = [units(difference), split(payment, invoices)];
    const label = say(short < 0 ? "takeAsOverpaid" : rest > 0 ? "takeAsPart" : "takeThis", written(short < 0 ? short : rest, difference));
    return [html("p", { className: "faint" }, say("nearestMiss")), choice(label, take(invoices), lines)];
  }

  // A reference may name only credit notes, which no payment is for.
  const isOwed = nearest && units(nearest.difference) + units(payment.amount) > 0;
  const miss = isOwed && isFree(nearest.invoices, matches, number) ? nearest : undefined;
  const rest = invoices.flatMap(({ row, whole }) => (whole && matches.open_invoices.find((it) => it.row === row)) || []).at(0);
  const fits = status === "likely" ? [{ invoices, difference: fee ?? "0" }, ...rivals] : [];
  const offers = [
    ...fits.map((it) => choice(say("takeThis"), take(it.invoices, it.difference), account(payment, it.invoices, it.difference))),
    ...(miss ? nearestChoices(miss) : []),
  ];
  const title = say("paymentNumber", number);
  const state = settled ? "settled" : status;
  // Undo stands where no choice does, so that a second click cannot take the first one back.
  const head = html(
    "div",
    { className: "heading" },
    html("h3", {}, title),
    html("span", { className: `tag ${state}` }, say(`status_${state}`)),
    settled && button(say("undo"), () => settle(number)),
  );
  const evidence = html(
    "div",
    { className: "evidence" },
    ...(status === "sure" ? account(payment, invoices, fee) : []),
    rest && line(rest.amount, html("span", { className: "faint" }, say("staysOpen"))),
    overpaid && line(overpaid, say("overpaidLine")),
    html("p", {}, reason ?? say("whySure")),
    ...offers,
    html(
      "div",
      { className: "row" },
      miss && units(miss.difference) > 0 && button(say("takeWithFee", miss.difference), take(miss.invoices, miss.difference)),
      invoices.length > 0 && !settled && button(say(status === "sure" ? "reject" : "noneOfThese"), take([])),
      button(say("pick"), () => showPicker(payment, matches, settle, particulars(payment))),
    ),
  );
  const properties = { className: `card payment ${state}`, role: "group", ariaLabel: title, tabIndex: -1, id: `payment-${number}` };
  return html("div", properties, html("div", {}, head, ...particulars(payment)), evidence);
}
