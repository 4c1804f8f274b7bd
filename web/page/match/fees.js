// Reads the fees as people write them. A comma may part two fees, or stand before cents or thousands.

const AMOUNT = /^(0|[1-9]\d*)(\.\d+)?$/;

/** Each rewrites a text that follows one convention, so that only spaces part its fees. @type {((text: string) => string)[]} */
const CONVENTIONS = [
  (text) => text.replace(/(?<=\b[1-9]\d{0,2})\.(?=\d{3}\b)/g, "").replace(/,(?=\d{1,2}\b)/g, "."),
  (text) => text.replace(/(?<=\b[1-9]\d{0,2}),(?=\d{3}\b)/g, ""),
  (text) => text.replaceAll(",", " "),
];

/** @param {string} entry */
function isFee(entry) {
  const ends = entry.split("-");
  return ends.length <= 2 && ends.every((it) => AMOUNT.test(it)) && Number(ends[0]) <= Number(ends.at(-1));
}

/** Everything that a text may mean, as the library's lists of fees. @param {string} typed */
export function feeReadings(typed) {
  const plain = typed.normalize("NFKC").replace(/\p{Sc}/gu, "").replace(/\s*[-–—~]\s*/g, "-");
  const spaced = plain.replace(/[;、]|,(?!\d)/g, " ");
  const readings = CONVENTIONS.map((rewrite) => rewrite(spaced).split(/\s+/).filter(Boolean));
  return [...new Set(readings.filter((entries) => entries.every(isFee)).map((entries) => entries.join(",")))];
}

/** It is empty for no fee, and undefined while the text is unclear. @param {{fee: string, feeMeant: string}} rules */
export function feeInForce({ fee, feeMeant }) {
  const readings = feeReadings(fee);
  return readings.length === 1 ? readings[0] : readings.find((it) => it === feeMeant);
}
