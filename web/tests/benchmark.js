// Times a new puzzle, the check of a move, and a verdict on the page, for a seeded puzzle of each kind at its usual size.
// Then it times the drawing of moves on large grids.

import { launch } from "./browser.js";
import { gridOf } from "./playing.js";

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

/** The times from an event of the pointer to the end of the page's work on it, layout included. */
async function drawingTimes(family, puzzle, shift) {
  const page = await visit({ family, puzzle });
  const at = await gridOf(page);
  await page.evaluate(() => {
    window.times = [];
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
      let start;
      addEventListener(type, () => (start = performance.now()), true);
      addEventListener(type, () => document.body.getBoundingClientRect() && window.times.push(performance.now() - start));
    }
  });
  for (let row = 0; row < 29; row++) {
    await page.mouse.move(...at([shift, row + shift]));
    await page.mouse.down();
    await page.mouse.move(...at([25 + shift, row + shift]), { steps: 25 });
    await page.mouse.up();
  }
  const times = (await page.evaluate(() => window.times)).sort((a, b) => a - b);
  return `| ${family} | ${[0.5, 0.99, 1].map((share) => `${times[Math.ceil(share * times.length) - 1].toFixed(1)} ms`).join(" | ")} |`;
}
console.log("\n| 30x30 | Median | 99th percentile | Longest |\n|---|--:|--:|--:|");
console.log(await drawingTimes("nonogram", `rows/${"26/".repeat(30)}columns${"/15 14".repeat(30)}`, 0));
console.log(await drawingTimes("slitherlink", Array(30).fill(". 2 ".repeat(15)).join("/"), 0.5));
await close();
