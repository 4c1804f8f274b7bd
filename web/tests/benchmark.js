// Times a new puzzle, the check of a move, and a verdict on the page, for a seeded puzzle of each kind at its usual size.

import { launch } from "./browser.js";

const { visit, close } = await launch();
const page = await visit({ screen: "solve" });

const rows = await page.evaluate(async () => {
  const { ask, draw, run } = await import(new URL("solver.js", location.href));
  const { signal } = new AbortController();
  async function median(work) {
    const times = [];
    while (times.length < 7) {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
    return Math.round(times.sort((a, b) => a - b)[3]);
  }
  const rows = [];
  const { menu } = await run({ command: "menu" }, signal);
  for (const { title, puzzle: options } of menu.filter((it) => !it.is_only_printed)) {
    const puzzle = { family: options.family, text: "" };
    const making = await median(async () => {
      puzzle.text = (await run({ command: "generate", puzzle: options, settings: { seed: 7 } }, signal)).puzzle;
    });
    const { view } = await draw(puzzle, undefined, signal);
    const { name, layer } = view.places.find((it) => it.choices > 0);
    const move = await median(() => draw(puzzle, { review: name + view.layers[layer].choices[0].suffix }, signal));
    const verdict = await median(() => ask(puzzle, { verb: "unique" }, signal));
    const reasons = await median(() => ask(puzzle, { verb: "explain" }, signal, { detail: "verdict" }));
    rows.push(`| ${title} | ${making} ms | ${move} ms | ${verdict} ms | ${reasons} ms |`);
  }
  const count = () => ask({ family: "queens", text: "11" }, { verb: "count" }, signal, { engine: "sat" });
  return [...rows, `| Counting 11 queens by SAT | | | ${await median(count)} ms | |`];
});
console.log(["| Puzzle | Making it | Checking a move | A verdict | Its reasons |", "|---|--:|--:|--:|--:|", ...rows].join("\n"));
await close();
