// Requests a PDF, with the user's font for the characters that ours lacks.

import { button, html } from "../dom.js";
import { attach, dropZone } from "../files.js";
import { keepFont, keptFont } from "./font.js";
import { run } from "../solver.js";
import { preferences } from "../storage.js";
import { say } from "../words.js";

const SHOWN_CHARACTERS = 8;

/** @typedef {{file: File, missing: string}} Offer A font, and the characters that it should supply. */

/** One that has just been given. @type {Offer | undefined} */
let untried;
/** A font is large, so it is sent only once there is reason to think that it is needed. */
let wasNeeded = false;

/**
 * Gives the report, and a question if the PDF needs a font, or else the name of any font in use.
 * `retry` is called once the user has given a font or dropped one.
 * @param {SolverRequest & {document: object}} request
 * @param {Work} work
 * @param {() => unknown} retry
 */
export async function requestPdf(request, { signal, onProgress }, retry) {
  /** @param {Attachment} [font] */
  const make = (font) => run({ ...request, document: { ...request.document, font } }, signal, onProgress);
  /** Why a font was not taken. */
  let refusal = "";

  /** It gives nothing if the library finds fault with the font. @param {Attachment} font */
  const attempt = (font) =>
    make(font).catch((error) => {
      if (!error.message.toLowerCase().startsWith(`${font.name.toLowerCase()}:`)) throw error;
      refusal = error.message;
    });

  /** A font replaces the one that is kept only if it has more of the characters. @param {Offer} given */
  async function withNewFont({ file, missing }) {
    const font = await attach(file).catch((error) => void (refusal = error.message));
    const report = font && (await attempt(font));
    untried = undefined;
    if (report && String(report.missing).length < missing.length) {
      wasNeeded = true;
      await keepFont(font);
      return report;
    }
    refusal ||= say("fontLacksToo", file.name);
  }

  async function withKeptFont() {
    const font = await keptFont();
    const plain = font && (wasNeeded || preferences.language === "zh") ? undefined : await make();
    if (plain && !(plain.missing && font)) return plain;
    wasNeeded = true;
    return (font && (await attempt(font))) || plain || make();
  }

  const report = (untried && (await withNewFont(untried))) || (await withKeptFont());
  if (!report.missing) {
    const font = wasNeeded && (await keptFont());
    const forget = button(say("forgetFont"), () => keepFont(undefined).then(retry));
    return { report, fontInUse: font && html("p", { className: "faint" }, say("fontInUse", font.name), " ", forget) };
  }
  const missing = String(report.missing);
  const zone = dropZone(say("dropFont"), ".ttf,.otf,.ttc", (file) => {
    untried = { file, missing };
    retry();
  });
  const shown = [...missing].slice(0, SHOWN_CHARACTERS).join(" ");
  const why = [html("p", {}, say("needsFont", shown)), refusal && html("p", { className: "problem" }, refusal)];
  return { report, fontQuestion: html("div", { className: "panel" }, ...why, zone) };
}
