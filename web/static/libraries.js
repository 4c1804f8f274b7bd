// Fetches and compiles the libraries, each once.

import { LENGTHS } from "./lengths.js";
import { say } from "./words.js";

/** @type {Map<LibraryName, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** Each event has the name of a library as its type, and the share that has come. */
const arrivals = new EventTarget();

/** @param {LibraryName} name */
async function compile(name) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      arrivals.dispatchEvent(new CustomEvent(name, { detail: received / LENGTHS[name] }));
      stream.enqueue(chunk);
    },
  });
  try {
    const { body } = await fetch(new URL(`${name}_bg.wasm`, import.meta.url));
    // Not every host knows the type.
    const headers = { "content-type": "application/wasm" };
    return await WebAssembly.compileStreaming(new Response(body?.pipeThrough(counter), { headers }));
  } catch (cause) {
    modules.delete(name);
    throw new Error(say("notLoaded"), { cause });
  }
}

/** If it fails, the next call tries again. @param {LibraryName} name @param {(share: number) => void} onProgress */
export function loadLibrary(name, onProgress) {
  /** @param {Event} event */
  function tell(event) {
    const share = /** @type {CustomEvent<number>} */ (event).detail;
    onProgress(share);
    document.querySelector("#loading progress")?.setAttribute("value", String(share));
  }
  const module = modules.get(name) ?? compile(name);
  modules.set(name, module);
  arrivals.addEventListener(name, tell);
  return module.finally(() => arrivals.removeEventListener(name, tell));
}
