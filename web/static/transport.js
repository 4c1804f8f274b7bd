// Carries a request to a worker that runs the library. It takes the place of page/transport.js.

import { loadLibrary } from "./libraries.js";

/** Cancelled work that ends within so many milliseconds keeps its worker, since a new one starts slowly. */
const GRACE = 300;
/** These need the fonts or the workbook code, and so the larger library. */
const FOR_DOCUMENTS = ["booklet", "print", "sheet", "prove", "columns", "match"];
/** So does a new nonogram, for its picture. @param {SolverRequest} request */
const needsIcons = ({ command, puzzle }) => command === "generate" && Object(puzzle).family === "nonogram";
/** So many milliseconds after a puzzle is drawn, the later part is fetched, so that a hint need not wait for it. */
const PAUSE = 2000;

/** @type {{puzzles: Worker[], documents: Worker[]}} */
const idle = { puzzles: [], documents: [] };
/** What wasm/later.txt has split from the first library, once it has come. @type {WebAssembly.Module | undefined} */
let later;

/** @param {(share: number) => void} onProgress */
async function loadLater(onProgress = () => {}) {
  later = await loadLibrary("later", onProgress);
}

/**
 * Gives the reports. It fails with the library's cause, or with a TypeError if there is no answer.
 * @param {SolverRequest} request
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<SolverReport[]>}
 */
export async function send(request, signal, onProgress) {
  /** @type {keyof idle} */
  const name = FOR_DOCUMENTS.includes(request.command) || needsIcons(request) ? "documents" : "puzzles";
  const module = await loadLibrary(name, onProgress);
  const parts = () => ({ name, module, later: name === "puzzles" ? later : undefined });
  const isWhole = name === "documents" || later !== undefined;
  let outcome = await carryOut(request, parts(), signal, onProgress);
  // A call of a function that has not come yet breaks the library, as a panic does.
  if (outcome.isBroken && !isWhole) {
    await loadLater(onProgress);
    outcome = await carryOut(request, parts(), signal, onProgress);
  }
  if (!outcome.reports) throw new Error(outcome.cause);
  if (!isWhole && request.command === "draw") setTimeout(() => loadLater().catch(() => {}), PAUSE);
  return JSON.parse(outcome.reports);
}

/**
 * @param {SolverRequest} request @param {{name: keyof idle}} library @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{reports?: string, cause?: string, isBroken?: boolean}>}
 */
function carryOut(request, library, signal, onProgress) {
  signal.throwIfAborted();
  const worker = idle[library.name].pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    let ending = 0;
    const cancel = () => {
      reject(signal.reason);
      ending = setTimeout(() => worker.terminate(), GRACE);
    };
    signal.addEventListener("abort", cancel);
    worker.onerror = () => reject(new TypeError("the worker did not start"));
    worker.onmessage = ({ data }) => {
      if (data.progress) return onProgress(data.progress);
      signal.removeEventListener("abort", cancel);
      clearTimeout(ending);
      if (data.isBroken) worker.terminate();
      else idle[library.name].push(worker);
      resolve(data);
    };
    worker.postMessage({ ...library, request: JSON.stringify(request) });
  });
}
