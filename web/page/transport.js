// Carries a request to `puzzlesat serve`. The static page has its own file of this name.

/**
 * Gives the reports. It fails with the library's cause, or with a TypeError if there is no answer.
 * @param {SolverRequest} request
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<SolverReport[]>}
 */
export async function send(request, signal, onProgress) {
  const response = await fetch("run", { method: "POST", body: JSON.stringify(request), signal });
  if (!response.ok || !response.body) throw new Error(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const { progress, reports, cause } of lines.map((line) => JSON.parse(line))) {
      if (reports) return reports;
      if (cause) throw new Error(cause);
      onProgress(progress);
    }
  }
  throw new TypeError("the response ended early");
}
