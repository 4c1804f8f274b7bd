// Runs one request at a time, away from the page's own thread.

Object.assign(globalThis, { reportProgress: (/** @type {number} */ progress) => postMessage({ progress }) });

/** Making it puts the later part's functions into the first part's table. @type {WebAssembly.Instance | undefined} */
let added;

onmessage = async ({ data: { name, module, later, request } }) => {
  try {
    /** @type {{initSync(options: {module: WebAssembly.Module}): WebAssembly.Exports, run(request: string): string}} */
    const library = await import(`./${name}.js`);
    const primary = library.initSync({ module });
    if (later) added ??= new WebAssembly.Instance(later, { primary });
    postMessage({ reports: library.run(request) });
  } catch (error) {
    // After a panic or a lack of memory, the library's state cannot be trusted.
    const isBroken = !(error instanceof Error) || error.name !== "Error";
    const cause = isBroken ? "the solver failed on this in the browser; try the command line" : error.message;
    postMessage({ cause, isBroken });
  }
};
