// Requests a PDF, with the user's font for the characters that ours lacks.

import { html } from "../dom.js";
import { attach, dropZone } from "../files.js";
import { run } from "../solver.js";
import { say } from "../words.js";

const SHOWN_CHARACTERS = 8;

/** The last one that worked is kept until the page is closed. @type {Attachment | undefined} */
let font;
/** One that has just been given. @type {File | undefined} */
let untried;

/**
 * Gives the report, and a question if the PDF needs a font. `retry` is called once the user has given one.
 * @param {SolverRequest & {document: object}} request
 * @param {Work} work
 * @param {() => unknown} retry
 */
export async function requestPdf(request, { signal, onProgress }, retry) {
  const [given, tried] = [untried, untried ? await attach(untried).finally(() => (untried = undefined)) : font];
  const report = await run({ ...request, document: { ...request.document, font: tried } }, signal, onProgress).catch((error) => {
    if (signal.aborted) untried ??= given;
    throw error;
  });
  font = tried;
  if (!report.missing) return { report };
  const zone = dropZone(say("dropFont"), ".ttf,.otf,.ttc", (file) => {
    untried = file;
    retry();
  });
  const missing = [.../** @type {string} */ (report.missing)].slice(0, SHOWN_CHARACTERS).join(" ");
  return { report, fontQuestion: html("div", { className: "panel" }, html("p", {}, say("needsFont", missing)), zone) };
}
