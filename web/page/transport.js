// Carries a request to `puzzlesat serve`. The static page has its own file of this name.

/**
 * Gives the reports as JSON. It fails with the library's cause, or with a TypeError if there is no answer.
 * @param {string} request
 * @param {AbortSignal} signal
 */
export async function send(request, signal) {
  const response = await fetch("run", { method: "POST", body: request, signal });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}
