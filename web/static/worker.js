// Runs one request at a time, away from the page's own thread.

import { initSync, run } from "./library.js";

onmessage = ({ data: { module, request } }) => {
  try {
    initSync({ module });
    postMessage({ reports: run(request) });
  } catch (error) {
    // After a panic or a lack of memory, the library's state cannot be trusted.
    const isBroken = !(error instanceof Error) || error.name !== "Error";
    const cause = isBroken ? "the solver failed on this in the browser; try the command line" : error.message;
    postMessage({ cause, isBroken });
  }
};
