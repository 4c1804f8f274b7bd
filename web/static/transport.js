// Carries a request to a worker that runs the library. It takes the place of page/transport.js.

/** Cancelled work that ends within so many milliseconds keeps its worker, since a new one starts slowly. */
const GRACE = 300;
/** These need the fonts or the workbook code, and so the larger library. */
const FOR_DOCUMENTS = ["booklet", "print", "sheet", "prove", "columns", "match"];
/** So does a new nonogram, for its picture. @param {SolverRequest} request */
const needsIcons = ({ command, puzzle }) => command === "generate" && Object(puzzle).family === "nonogram";

/** @type {Record<string, {module?: Promise<WebAssembly.Module>, idle: Worker[]}>} */
const libraries = { puzzles: { idle: [] }, documents: { idle: [] } };

/** @param {string} name */
async function compile(name) {
  try {
    const response = await fetch(new URL(`${name}_bg.wasm`, import.meta.url));
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    delete libraries[name].module;
    throw new TypeError("the library did not load", { cause });
  }
}

/**
 * Gives the reports. It fails with the library's cause, or with a TypeError if there is no answer.
 * @param {SolverRequest} request
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<SolverReport[]>}
 */
export async function send(request, signal, onProgress) {
  const name = FOR_DOCUMENTS.includes(request.command) || needsIcons(request) ? "documents" : "puzzles";
  const { idle } = libraries[name];
  const module = await (libraries[name].module ??= compile(name));
  signal.throwIfAborted();
  const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    let ending = 0;
    const cancel = () => {
      reject(signal.reason);
      ending = setTimeout(() => worker.terminate(), GRACE);
    };
    signal.addEventListener("abort", cancel);
    worker.onerror = () => reject(new TypeError("the worker did not start"));
    worker.onmessage = ({ data: { progress, reports, cause, isBroken } }) => {
      if (progress) return onProgress(progress);
      signal.removeEventListener("abort", cancel);
      clearTimeout(ending);
      if (isBroken) worker.terminate();
      else idle.push(worker);
      if (reports) resolve(JSON.parse(reports));
      else reject(new Error(cause));
    };
    worker.postMessage({ name, module, request: JSON.stringify(request) });
  });
}
