// The form with the rules of a match. It says in words which fees are in force.

import { button, field, fill, html } from "../dom.js";
import { books } from "./books.js";
import { feeInForce, feeReadings } from "./fees.js";
import { say } from "../words.js";

/** @import { Word } from "../words.js" */

/** @param {string} reading */
const inWords = (reading) => reading.replaceAll("-", say("feeTo")).replaceAll(",", say("feeOr"));

/** @param {HTMLButtonElement} start @param {() => void} changed */
export function rulesForm(start, changed) {
  const { rules } = books;
  const inForce = html("div", { className: "in-force", id: "fees-in-force", ariaLive: "polite" });

  /** @param {keyof rules} name @param {object} properties */
  function input(name, properties) {
    const box = html("input", { value: rules[name], autocomplete: "off", ...properties });
    box.oninput = () => {
      rules[name] = box.value.trim();
      if (name === "fee") rules.feeMeant = "";
      showFees();
      changed();
    };
    return box;
  }

  /** @param {string} reading */
  function answer(reading) {
    rules.feeMeant = reading;
    showFees();
    changed();
    fee.focus();
  }

  function showFees() {
    const [readings, meant] = [feeReadings(rules.fee), feeInForce(rules)];
    const problem = meant === undefined ? say(readings.length > 0 ? "whichFee" : "badFee", rules.fee) : "";
    fee.setCustomValidity(problem);
    const answers = problem ? readings.map((it) => button(inWords(it), () => answer(it))) : [];
    const sentence = problem || (meant ? say("feesInForce", inWords(meant)) : say("noFeeInForce"));
    fill(inForce, html("span", { className: problem ? "problem" : "faint" }, sentence), ...answers);
  }

  const fee = input("fee", {});
  fee.setAttribute("aria-describedby", inForce.id);
  /** A placeholder only ever shows what holds without a value. @type {[Word, HTMLElement][]} */
  const boxes = [
    ["fee", fee],
    ["days", input("days", { type: "number", min: 0, max: 100000, placeholder: say("any") })],
    ["items", input("items", { placeholder: "1-6" })],
    ["matchSeconds", input("seconds", { type: "number", min: 1, max: 100, placeholder: say("automatic") })],
  ];
  showFees();
  const fields = html("div", { className: "fields" }, ...boxes.map(([label, box]) => field(label, box)));
  return html("form", { className: "card match-rules" }, html("h2", {}, say("matchRules")), fields, inForce, start);
}
