// The list of payments. A choice changes cards where they stand, so that nothing moves under the pointer.

import { button, field, fill, html } from "../dom.js";
import { units, written } from "./invoices.js";
import { paymentCard } from "./payment.js";
import { say } from "../words.js";

const AT_ONCE = 40;
/** Those that need the user come first. */
const STATUSES = /** @type {const} */ (["likely", "unknown", "none", "sure"]);

/** It outlasts a change of screen or of language. @type {MatchView} */
const view = { filter: "all", search: "", order: [], length: AT_ONCE };

/** @param {Payment} payment @param {MatchView["filter"]} filter */
const passes = (payment, filter) => filter === "all" || filter === payment.status || (filter === "settled" && payment.settled);

/** Lists the payments afresh, the next time that they are shown. @param {Partial<MatchView>} changes */
export function resetView(changes = { filter: "all", search: "" }) {
  Object.assign(view, changes, { order: [], length: AT_ONCE });
}

/** @param {Settle} settle */
export function paymentList(settle) {
  const [tiles, cards] = [html("div", { className: "tiles" }), html("div", { className: "panel" })];
  const search = html("input", { type: "search", value: view.search });
  const element = html("div", { className: "panel payments" }, tiles, field("findPayment", search), cards);
  /** @type {Matches} */
  let matches;
  /** @param {number} [number] */
  const cardOf = (number) => document.getElementById(`payment-${number}`);

  /** @param {MatchView["filter"]} filter */
  function tile(filter) {
    const own = matches.payments.filter((it) => passes(it, filter));
    const sum = written(own.reduce((total, it) => total + units(it.amount), 0n), matches.totals.payments.amount);
    const onclick = () => {
      resetView({ filter });
      draw();
      /** @type {HTMLElement} */ (tiles.querySelector('[aria-pressed="true"]')).focus();
    };
    const properties = { type: "button", ariaPressed: String(filter === view.filter), onclick };
    const isNeeded = filter !== "unknown" || own.length > 0 || view.filter === filter;
    return isNeeded && html("button", properties, `${say(`filter_${filter}`)} `, html("strong", {}, String(own.length)), " ", html("small", {}, sum));
  }

  /** @param {Payment} payment */
  function isWanted(payment) {
    const { amount, date, payer, reference, invoices } = payment;
    const texts = [amount, date, payer, reference, ...invoices.flatMap((it) => [it.number, it.customer])];
    return passes(payment, view.filter) && texts.join(" ").toLowerCase().includes(view.search.trim().toLowerCase());
  }

  function showMore() {
    view.length += AT_ONCE;
    draw();
    cardOf(view.order[view.length - AT_ONCE])?.focus({ preventScroll: true });
  }

  function draw() {
    const wanted = STATUSES.flatMap((status) => matches.payments.filter((it) => it.status === status && isWanted(it)));
    view.order = [...new Set([...view.order, ...wanted.map((it) => it.payment)])];
    const shown = view.order.slice(0, view.length).map((it) => paymentCard(matches.payments[it - 1], matches, settle));
    const rest = view.order.length - shown.length;
    fill(tiles, .../** @type {const} */ (["all", ...STATUSES, "settled"]).map(tile));
    fill(cards, ...shown, shown.length === 0 && html("p", { className: "faint" }, say("nothingFound")), rest > 0 && button(say("morePayments", rest), showMore));
  }

  /** `redraw` shows the rest of a result. The card of payment `touched` keeps its place and its room. @param {Matches} found @param {() => void} redraw @param {number} [touched] */
  function show(found, redraw, touched) {
    const [before, hadFocus] = [cardOf(touched)?.getBoundingClientRect(), !document.activeElement?.matches("input, select")];
    matches = found;
    redraw();
    draw();
    const card = cardOf(touched);
    if (!before || !card) return;
    card.style.minHeight = `${before.height}px`;
    scrollBy(0, card.getBoundingClientRect().top - before.top);
    if (hadFocus) card.focus({ preventScroll: true });
  }

  search.oninput = () => {
    resetView({ search: search.value });
    draw();
  };
  return { element, show, search };
}
