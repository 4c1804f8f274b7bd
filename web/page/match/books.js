// What the user has given and chosen, and the request that it makes.

import { feeInForce } from "./fees.js";

/** It is kept while other screens or languages are shown, and is never stored. */
export const books = {
  /** @type {Ledger} */
  invoices: { options: {} },
  /** @type {Ledger} */
  payments: { options: {} },
  /** `feeMeant` is the answer to a question about `fee`. */
  rules: { fee: "", feeMeant: "", days: "", items: "", seconds: "" },
  /** By payment, in the order in which they were made. @type {Map<number, MatchChoice>} */
  settled: new Map(),
  /** The choices of a match that has not ended. @type {Map<number, MatchChoice> | undefined} */
  pending: undefined,
  /** @type {MatchResult | undefined} */
  result: undefined,
  isSaved: false,
};

/** These options leave every row what it was. */
const KEEP_ROWS = ["date_column", "date_order", "reference_column", "ignore_currency"];
/** The choices that were made under other files or options, by those. @type {Map<string, Map<number, MatchChoice>>} */
const setAside = new Map();
let reading = "";

/** Choices name rows, so each reading of the tables has its own. They come back when that reading does. */
export function followRows() {
  const options = (/** @type {Ledger} */ it) => Object.entries(it.options).filter(([name, value]) => value && !KEEP_ROWS.includes(name)).sort();
  const now = JSON.stringify([books.invoices, books.payments].map((it) => [it.file?.base64, options(it)]));
  if (books.settled.size > 0) setAside.set(reading, books.settled);
  [reading, books.settled] = [now, setAside.get(now) ?? new Map()];
  setAside.delete(now);
}

addEventListener("beforeunload", (event) => books.settled.size > 0 && !books.isSaved && event.preventDefault());

/** The parts of a request that give a table. @param {Ledger} ledger */
export function requested({ file, options: { encoding, ...options } }) {
  return { table: { file, encoding }, options };
}

/** @param {Map<number, MatchChoice>} settled */
export function matchRequest(settled) {
  const [invoices, payments, { days, items, seconds }] = [requested(books.invoices), requested(books.payments), books.rules];
  const options = {
    invoices: invoices.options,
    payments: payments.options,
    fee: feeInForce(books.rules) || undefined,
    days: days ? Number(days) : undefined,
    items: items || undefined,
    settled: [...settled].map(([payment, choice]) => ({ payment, ...choice })),
  };
  const settings = seconds ? { timeout: Number(seconds) } : {};
  return { command: "match", invoices: invoices.table, payments: payments.table, options, settings };
}
