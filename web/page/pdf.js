// Requests a PDF, with the user's font for the characters that ours lacks.

import { html } from "./dom.js";
import { attach, dropZone } from "./files.js";
import { run } from "./solver.js";
import { say } from "./words.js";

const SHOWN_CHARACTERS = 8;

/** It is kept until the page is closed. @type {Promise<Attachment> | undefined} */
let font;

/**
 * Gives the report, and a question if the PDF needs a font. `retry` is called once the user has given one.
 * @param {SolverRequest & {page: object}} request
 * @param {Work} work
 * @param {() => unknown} retry
 */
export async function requestPdf(request, { signal, onProgress }, retry) {
  const send = async () => run({ ...request, page: { ...request.page, font: await font } }, signal, onProgress);
  const report = await send().catch((error) => {
    // A file that is no font must not fail every later PDF.
    if (!signal.aborted) font = undefined;
    throw error;
  });
  if (!report.missing) return { report };
  const zone = dropZone(say("dropFont"), ".ttf,.otf,.ttc", (file) => {
    font = attach(file);
    retry();
  });
  const missing = [...report.missing].slice(0, SHOWN_CHARACTERS).join(" ");
  return { report, fontQuestion: html("div", { className: "panel" }, html("p", {}, say("needsFont", missing)), zone) };
}
