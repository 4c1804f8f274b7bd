import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, press, sees } from "./browser.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

/** In bytes, with each file compressed as by `gzip -9`. */
const FIRST_LOAD_LIMIT = 1_500_000;
const ONLY_STATIC = { skip: process.env.PAGE !== "static" };
const LATER = /\/(later|documents)_bg\.wasm$/;

const refusing = (files) => (page) => page.route(files, (route) => route.abort());
const playable = (page) => page.locator('.place[tabindex="0"]').waitFor();

test("the page shows that it is loading before any script runs, and says so if one fails", async () => {
  const waiting = await visit(undefined, {}, (page) => page.route(/main\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body: "" })));
  await waiting.getByRole("progressbar", { name: /Loading/ }).waitFor();
  assert.ok(await waiting.getByText("The page did not load").isHidden());
  const failed = await visit(undefined, {}, refusing(/solver\.js$/));
  await sees(failed, "The page did not load");
  assert.ok(await failed.getByRole("progressbar").isHidden());
});

test("a first puzzle can be played after a small load, whose progress is shown", ONLY_STATIC, async (t) => {
  // The worker fetches these itself.
  const fetched = new Set(["index.html", "worker.js", "puzzles.js"]);
  const page = await visit(undefined, {}, async (page) => {
    page.on("requestfinished", (it) => fetched.add(new URL(it.url()).pathname.replace("/puzzles/", "") || "index.html"));
    await refusing(LATER)(page);
    await page.addInitScript(() => {
      const note = ([{ target }]) => (globalThis.share ||= target.value === 1 && target.closest("#loading") !== null);
      new MutationObserver((all) => all.forEach((it) => note([it]))).observe(document, { subtree: true, attributeFilter: ["value"] });
    });
  });
  await playable(page);
  assert.ok(fetched.has("puzzles_bg.wasm") && (await page.evaluate("share")));
  const sizes = [...fetched].map((name) => gzipSync(readFileSync(new URL(`../dist/${name}`, import.meta.url)), { level: 9 }).length);
  const total = sizes.reduce((sum, it) => sum + it);
  t.diagnostic(`The first load has ${total} bytes.`);
  assert.ok(total < FIRST_LOAD_LIMIT, `${total} bytes; add to wasm/later.txt`);
});

test("the first part reads, draws and checks every kind, and makes Sudokus", ONLY_STATIC, async () => {
  const page = await visit({ screen: "match" }, {}, refusing(LATER));
  const { localStorage } = JSON.parse(readFileSync(new URL("stored/version-1.json", import.meta.url)));
  const others = [...JSON.parse(localStorage["puzzlesat.1.games"]), { family: "sudoku", text: ".Shape~4x4.Thermo~R1C1~R1C2~R1C3" }];
  const failures = await page.evaluate(async (puzzles) => {
    const { draw, run } = await import("./solver.js");
    const { signal } = new AbortController();
    const { menu } = await run({ command: "menu" }, signal);
    for (const grade of ["easy", "medium", "hard"]) {
      await run({ command: "generate", puzzle: { family: "sudoku" }, grade, settings: { seed: 1 } }, signal);
    }
    const examples = menu.map(({ puzzle, example }) => ({ family: puzzle.family, text: example.input, ...example }));
    async function play(puzzle) {
      const { view } = await draw(puzzle, undefined, signal);
      const entries = view.places.flatMap((it) => (it.choices ? it.name + view.layers[it.layer].choices[0].suffix : []));
      for (const count of [1, entries.length]) await draw(puzzle, { review: entries.slice(0, count).join(" ") }, signal);
      if (puzzle.solution) await draw(puzzle, { solution: puzzle.solution }, signal);
    }
    const failures = [];
    for (const it of [...puzzles, ...examples].filter((it) => it.text)) await play(it).catch((error) => failures.push(`${it.text}: ${error}`));
    return failures;
  }, others);
  assert.deepEqual(failures, []);
});

test("a library that does not load is named, and is fetched again by the next request", ONLY_STATIC, async () => {
  await sees(await visit(undefined, {}, refusing(/puzzles_bg\.wasm$/)), "The solver could not be loaded");
  const page = await visit({ screen: "play", family: "sudoku", puzzle: "123434122.434..1" }, {}, refusing(LATER));
  await press(page, "Hint");
  await sees(page, "The solver could not be loaded");
  await page.unroute(LATER);
  await press(page, "Hint");
  await page.getByRole("button", { name: "Tell me more" }).waitFor();
});

test("a new nonogram is a picture of something, and can be played", async () => {
  const page = await visit({ screen: "match" });
  const { picture, puzzle } = await page.evaluate(async () => {
    const { run } = await import("./solver.js");
    return run({ command: "generate", puzzle: { family: "nonogram" }, size: 10, settings: { seed: 1 } }, new AbortController().signal);
  });
  assert.match(picture, /^[a-z]/);
  await playable(await visit({ screen: "play", family: "nonogram", puzzle }));
});
