// Times a move and a verdict on the page, for a seeded puzzle of each kind at its usual size.

import { launch } from "./browser.js";

const { visit, close } = await launch();
const page = await visit({ screen: "solve" });

const rows = await page.evaluate(async () => {
  const { ask, draw, run } = await import(new URL("solver.js", location.href));
  const { Board } = await import(new URL("board.js", location.href));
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
  for (const { title, puzzle: options } of (await run({ command: "menu" }, signal)).menu) {
    const made = await run({ command: "generate", puzzle: options, settings: { seed: 7 } }, signal);
    const [puzzle, board] = [{ family: options.family, text: made.puzzle }, new Board()];
    const { view } = await draw(puzzle, undefined, signal);
    board.open(view, "played");
    document.querySelector("main").replaceChildren(board.element);
    const [{ name }, { suffix }] = [board.selected, view.choices[0]];
    const move = await median(async () => {
      const report = await draw(puzzle, { entries: name + suffix }, signal);
      board.update(report.view, { marks: { [name]: suffix }, pencil: {}, noted: [] });
      board.element.getBoundingClientRect();
    });
    const verdict = await median(() => ask(puzzle, { verb: "unique" }, signal));
    const reasons = await median(() => ask(puzzle, { verb: "explain" }, signal, { detail: "verdict" }));
    rows.push(`| ${title} | ${move} ms | ${verdict} ms | ${reasons} ms |`);
  }
  const count = () => ask({ family: "queens", text: "11" }, { verb: "count" }, signal, { engine: "sat" });
  return [...rows, `| Counting 11 queens by SAT | | ${await median(count)} ms | |`];
});
console.log(["| Puzzle | A move | A verdict | Its reasons |", "|---|--:|--:|--:|", ...rows].join("\n"));
await close();
