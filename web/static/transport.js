// Carries a request to a worker that runs the library. It takes the place of page/transport.js.

/** Cancelled work that ends within so many milliseconds keeps its worker, since a new one starts slowly. */
const GRACE = 300;

const library = fetch(new URL("library_bg.wasm", import.meta.url))
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));
/** @type {Worker[]} */
const idle = [];

/**
 * Gives the reports as JSON. It fails with the library's cause.
 * @param {string} request
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function send(request, signal) {
  const module = await library;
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
    worker.onmessage = ({ data: { reports, cause, isBroken } }) => {
      signal.removeEventListener("abort", cancel);
      clearTimeout(ending);
      if (isBroken) worker.terminate();
      else idle.push(worker);
      if (reports) resolve(reports);
      else reject(new Error(cause));
    };
    worker.postMessage({ module, request });
  });
}
