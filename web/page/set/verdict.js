// Finds and tells a puzzle's verdict: first how many solutions it has, and then the reasons, which take longer.

import { button, html, messageBox } from "../dom.js";
import { Latest, run, sentence } from "../solver.js";
import { gradeName, say } from "../words.js";
import { about } from "./draft.js";

/** @import { Child } from "../dom.js" */
/** @import { Word } from "../words.js" */
/**
 * What a verdict can do on its screen. `add` and `finish` are there if the puzzle can be changed.
 * @typedef {{point: (what?: Pointed) => void, note: (notes?: string[]) => void, solvable: () => Promise<void>,
 *   goOn: () => void, add?: (clues: string[]) => unknown, finish?: (work: Work) => Promise<void>}} Actions
 */

const RATING_SECONDS = 10;

/** It is kept, so that the marks follow each change. */
let marksSpare = false;

/** @param {SolverReport} report @returns {[Tone, HTMLElement]} */
function headline({ status, exact, count = "2", reason }) {
  /** @type {Partial<Record<Library.Status, [Tone, string]>>} */
  const verdicts = { none: ["bad", say("none")], unique: ["good", say("unique")], unknown: ["bad", sentence(reason ?? "")] };
  const [tone, text] = verdicts[status] ?? ["", say(exact ? "multiple" : "atLeast", BigInt(count).toLocaleString("en"))];
  return [tone, html("strong", {}, text)];
}

/** Names are there for those who ask. @param {string} summary @param {string[]} names */
function folded(summary, names) {
  return html("details", {}, html("summary", {}, summary), html("p", {}, names.join("; ").replaceAll("`", "")));
}

/** @param {SolverReport} report @param {boolean} canGrow Whether further clues may give it a solution. */
function whyNone({ conflict = [], near_misses = [], mends = [] }, canGrow) {
  /** @param {Word} lead @param {boolean} isUnique */
  function repairs(lead, isUnique) {
    const names = mends.filter((it) => it.unique === isUnique).map(({ clue, change }) => (change ? `${clue} → ${change}` : say("without", clue)));
    return names.length > 0 && folded(say(lead, names.length), names);
  }
  const clash = conflict.length === 0 ? html("p", {}, say(canGrow ? "needsClues" : "noLayout")) : folded(say(conflict.length > 1 ? "clashing" : "clashingAlone", conflict.length), conflict);
  const isBeyondRepair = conflict.length > 0 && mends.length + near_misses.length === 0;
  const advice = [...near_misses, ...(isBeyondRepair ? [say("noRepair")] : [])].map((it) => html("p", {}, it));
  return [clash, repairs("repairs", true), repairs("looseRepairs", false), ...advice];
}

/** @param {AbortSignal} screen */
export function createVerdict(screen) {
  const [message, latest] = [messageBox(), new Latest(screen)];
  /** The headline once more, for a screen that is too small to show all beside the board. */
  const glance = html("div", { ariaHidden: "true" });
  new MutationObserver(() => {
    glance.className = `glance ${message.element.classList[1] ?? ""}`;
    glance.dataset.text = (message.element.querySelector("strong, p, .waiting") ?? message.element).firstChild?.textContent ?? "";
  }).observe(message.element, { childList: true });

  /** @param {Version} version @param {View} view @param {Actions} actions */
  function judge(version, view, actions) {
    /** What stays in view while more is found out. @type {[Tone, ...Child[]]} */
    let known = [""];

    /** Does one part of the work, which can be cancelled and tried again. @param {Word} label @param {(work: Work) => Promise<unknown>} task */
    function attempt(label, task) {
      const [signal, bar] = [latest.start(), html("progress", { ariaLabel: say(label) })];
      const again = button(say("tryAgain"), () => attempt(label, task));
      const cancel = button(say("cancel"), () => {
        latest.start();
        message.show(...known, html("div", { className: "row waiting" }, say("cancelled"), again));
        again.focus();
      });
      message.show(...known, html("div", { className: "row waiting" }, say(label), bar, cancel));
      task({ signal, onProgress: (share) => (bar.value = share) }).catch((error) => {
        if (signal.aborted) return;
        // The library names a way past an unread rule, and that choice then holds until the text is typed in.
        const remedy = error.cause instanceof Node ? button(say("goOnRegardless"), actions.goOn) : again;
        message.show("bad", ...known.slice(1), html("p", {}, error.message), remedy);
      });
    }

    /** @param {object} question @param {Work} work */
    async function ask(question, { signal, onProgress }, settings = {}) {
      const report = await run({ command: "ask", ...about(version), question, settings }, signal, onProgress);
      if (report.status === "unknown") throw new Error(sentence(report.reason ?? ""));
      actions.note(report.notes);
      return report;
    }

    /** @param {[Tone, ...Child[]]} all */
    const tell = (...all) => message.show(...(known = all));

    /** @param {Work} work */
    async function explainNone(work) {
      const report = await ask({ verb: "explain" }, work, { detail: "verdict" });
      tell(...known, ...whyNone(report, view.setting?.finishing === "any"));
      actions.point({ kind: "clashing", clues: report.conflict });
    }

    /** @param {Work} work */
    async function explainOne(work) {
      // Some puzzles cannot be rated, and the verdict stands without it.
      const rated = await ask({ verb: "rate" }, work, { timeout: RATING_SECONDS }).catch(() => work.signal.throwIfAborted());
      const [box, found] = [html("input", { type: "checkbox", checked: marksSpare }), html("div")];
      const level = rated?.rating ? html("p", {}, say("rated", `${rated.rating.toFixed(1)}, ${gradeName(rated.grade)}`)) : undefined;
      tell(...known, level, html("label", { className: "switch" }, box, say("markSpare")), found);
      /** @param {Work} work */
      async function findSpare(work) {
        const clues = (await ask({ verb: "explain" }, work)).redundant ?? [];
        found.replaceChildren(clues.length === 0 ? say("noRedundant") : folded(say("redundant", clues.length), clues));
        tell(...known);
        actions.point({ kind: "spare", clues });
      }
      box.onchange = () => {
        marksSpare = box.checked;
        latest.start();
        found.replaceChildren();
        actions.point();
        if (marksSpare) attempt("explaining", findSpare);
        else tell(...known);
        box.focus({ preventScroll: true });
      };
      if (marksSpare) attempt("explaining", findSpare);
    }

    /** @param {Work} work */
    async function explainSeveral(work) {
      const report = await ask({ verb: "explain" }, work, { detail: "verdict" });
      const [{ additions = [] }, { add }] = [report, actions];
      const offer = additions.length > 0 && folded(say("additions", additions.length), additions);
      if (offer && add) {
        offer.append(button(say("addClues"), () => add(additions)));
        offer.ontoggle = () => (offer.open ? pointToAdditions(additions, work.signal).catch(() => {}) : actions.point());
      }
      tell(...headline(report), offer, choices(!report.exact));
    }

    /** @param {string[]} clues @param {AbortSignal} signal */
    async function pointToAdditions(clues, signal) {
      const { puzzle: text } = await run({ command: "add", ...about(version), clues }, signal);
      const { view: after } = await run({ command: "draw", ...about({ ...version, text }) }, signal);
      const names = new Map(view.clues.map(({ id, name }) => [id, name]));
      actions.point({ kind: "suggested", places: after.clues.filter(({ id, name }) => names.get(id) !== name).flatMap((it) => it.places) });
    }

    /** @param {boolean} canCount @returns {HTMLElement} */
    function choices(canCount) {
      const { finish } = actions;
      /** @param {Work} work */
      const count = async (work) => tell(...headline(await ask({ verb: "count" }, work)), ...known.slice(2, -1), choices(false));
      const buttons = [finish && button(say("finishSketch"), () => attempt("finishing", finish)), canCount && button(say("countAll"), () => attempt("counting", count))];
      return html("div", { className: "row" }, ...buttons);
    }

    attempt("working", async (work) => {
      const report = await ask({ verb: "unique" }, work);
      const { status, reason } = report;
      if (status === "none") tell(...headline(report), reason && html("p", {}, sentence(reason.replaceAll("`", ""))), view.setting?.finishing === "any" && choices(false));
      else tell(...headline(report), status === "multiple" && choices(true));
      if (status !== "none") void actions.solvable();
      setTimeout(() => work.signal.aborted || attempt("explaining", { none: explainNone, unique: explainOne }[String(status)] ?? explainSeveral));
    });
  }

  /** In place of a verdict. @param {Tone} tone @param {string} text */
  function show(tone, text) {
    latest.start();
    message.show(tone, text);
  }
  return { element: message.element, glance, judge, show, stop: () => void latest.start() };
}
