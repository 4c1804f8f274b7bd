// One of the two tables to match: its file, its first rows, and the choice of its columns.

import { button, field, fill, html, messageBox, offer, table } from "../dom.js";
import { attach, dropZone } from "../files.js";
import { requested } from "./books.js";
import { Latest, remarks, run, sentence } from "../solver.js";
import { say } from "../words.js";

/** @import { Word } from "../words.js" */

/** The options that few files need, each with the library's words for its values. Without values, it takes a text. */
const RARE = /** @type {const} */ ({
  sheet: [],
  encoding: [],
  delimiter: ["comma", "semicolon", "tab", "pipe", "space", "none"],
  decimal: ["point", "comma"],
  date_order: ["dmy", "mdy"],
  total_row: ["last", "labelled", "none"],
  hidden_rows: ["read", "skip"],
  invoice_lines: ["merge", "keep"],
});
const SWITCHES = /** @type {const} */ (["ignore_currency", "exact_exponents", "exact_digits"]);

/** The library tries a header of that name first, and a header may well be `3`. @param {number} number */
const byPosition = (number) => String(number).padStart(9, "0");

/**
 * `changed` is called before and after each reading.
 * @param {"invoices" | "payments"} book @param {Ledger} ledger @param {() => void} changed @param {AbortSignal} signal
 */
export function ledgerCard(book, ledger, changed, signal) {
  const [message, reading, trying] = [messageBox(), new Latest(signal), new Latest(signal)];
  const references = book === "payments" ? "reference_column" : "number_column";
  const [name, rows, columns] = [html("p"), html("div"), html("div", { className: "fields" })];
  const rare = html("div", { className: "fields" });
  const more = html("details", { hidden: true, open: ledger.showsMore }, html("summary", {}, say("moreOptions")), rare);
  more.ontoggle = () => (ledger.showsMore = more.open);

  /** @param {Word} option @param {HTMLInputElement | HTMLSelectElement} control */
  function bound(option, control) {
    control.name = option;
    control.onchange = () => {
      const isSwitch = control instanceof HTMLInputElement && control.type === "checkbox";
      ledger.options[option] = (isSwitch ? control.checked : control.value.trim()) || undefined;
      return reread().catch(message.fail);
    };
    return control;
  }

  /** @param {Word} option @param {[string, string][]} values */
  function list(option, values, automatic = say("automatic")) {
    const select = html("select");
    offer(select, [["", automatic], ...values], String(ledger.options[option] ?? ""));
    return field(option, bound(option, select));
  }

  /** @param {TablePreview} preview */
  function showColumns({ header, rows: first, used }) {
    const names = (header ?? first[0] ?? []).map((text, index) => `${index + 1}${text && ` · ${text}`}`);
    /** @param {Word} option @param {number[] | undefined} found */
    function columnList(option, found) {
      /** @type {[string, string][]} */
      const all = names.map((it, index) => [byPosition(index + 1), it]);
      if (!["value_column", "tax_column", "debit_column"].includes(option)) all.push(["none", say("noColumn")]);
      const automatic = found?.map((number) => names[number - 1]).join(" + ") || (found && say("noColumn"));
      return list(option, all, ledger.options[option] ? undefined : automatic);
    }
    const focused = card.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    fill(rows, names.length > 0 && table(header ? names : names.map((_, index) => String(index + 1)), first));
    fill(
      columns,
      columnList("value_column", used?.value_column),
      columnList("customer_column", used?.customer_column),
      columnList("date_column", used?.date_column),
      columnList(references, used?.[references]),
    );
    const options = /** @type {(keyof RARE)[]} */ (Object.keys(RARE));
    fill(
      rare,
      columnList("tax_column", used?.tax_column),
      columnList("debit_column", used?.debit_column),
      columnList("sign_column", undefined),
      ...options.map((option) =>
        RARE[option].length > 0
          ? list(option, RARE[option].map((value) => [value, say(`value_${value}`)]))
          : field(option, bound(option, html("input", { value: ledger.options[option] ?? "" }))),
      ),
      ...SWITCHES.map((option) => {
        const box = html("input", { type: "checkbox", checked: Boolean(ledger.options[option]) });
        return html("label", { className: "switch" }, bound(option, box), say(option));
      }),
    );
    more.hidden = false;
    if (focused) card.querySelector(`[name="${focused}"]`)?.closest("label")?.control?.focus();
  }

  /** @param {Ledger} table @param {Latest} latest */
  const columnsOf = (table, latest) => run({ command: "columns", ...requested(table), book }, message.wait(say("reading"), latest).signal);
  /** @typedef {Awaited<ReturnType<typeof columnsOf>>} Columns */

  /** @param {Columns} [known] */
  function reread(known) {
    ledger.isRead = false;
    changed();
    return read(known);
  }

  /** @param {Columns} [known] */
  async function read(known) {
    name.textContent = ledger.file?.name ?? "";
    const report = known ?? (await columnsOf(ledger, reading));
    showColumns(report.table);
    more.open ||= [...Object.keys(RARE), "tax_column", "debit_column"].some((option) => report.reason?.includes(`${option}⟩`));
    if (report.reason) return message.show("bad", sentence(report.reason));
    name.append(` · ${say("rows", report.count)}`);
    message.show("", ...remarks(report.notes));
    if (ledger.isRead) return;
    ledger.isRead = true;
    changed();
  }

  /** A refused file changes nothing. One that options may mend takes the place of another only on request. @param {Attachment} file */
  async function tryFile(file) {
    const report = await columnsOf({ file, options: {} }, trying);
    function take() {
      reading.start();
      Object.assign(ledger, { file, options: {} });
      return reread(report).catch(message.fail);
    }
    const mayBeMended = report.table.rows.length > 0 || Boolean(report.reason?.includes("⟨"));
    if (!report.reason || (mayBeMended && !ledger.isRead)) return take();
    const kept = ledger.file && html("p", {}, say("fileKept", ledger.file.name));
    message.show("bad", html("p", {}, sentence(report.reason)), kept, mayBeMended && button(say("useAnyway", file.name), take));
  }

  const zone = dropZone(say("dropTable"), ".csv,.tsv,.txt,.xlsx,.xls,.ods", (file) => attach(file, 2).then(tryFile).catch(message.fail));
  const heading = html("h2", {}, say(book));
  const card = html("section", { className: "card", ariaLabel: say(book) }, heading, zone, name, rows, columns);
  card.append(more, message.element);
  if (ledger.file) read().catch(message.fail);
  return card;
}
