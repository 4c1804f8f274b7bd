import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { launch } from "./browser.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

/** A page with nothing but a chooser, which notes each change in `changes`. */
async function withChooser(first, use = {}, options = {}) {
  const page = await visit({ screen: "match" }, options);
  await page.getByRole("heading").first().waitFor();
  await page.evaluate(async ([first, use]) => {
    const [{ chooser }, { run }] = [await import("./chooser.js"), await import("./solver.js")];
    const { menu } = await run({ command: "menu" }, new AbortController().signal);
    const changes = [];
    const choice = chooser(menu, { kind: "", size: "", grade: "", ...first }, [], { ...use, changed: (it) => changes.push(it) });
    document.querySelector("main").replaceChildren(...choice.labels);
    Object.assign(globalThis, { choice, changes, menu, run });
  }, [first, use]);
  return page;
}

const open = (page) => page.getByRole("button", { name: /^Puzzle: / }).click();
const level = (page) => page.evaluate("choice.level()");
const tiles = (page) => page.locator(".kinds button");
const grades = (page) => page.getByLabel("Grade").locator("option").allTextContents();

test("every kind has a picture, and the gallery fits a phone", async () => {
  const page = await withChooser({}, { isForPrint: true }, { viewport: { width: 360, height: 640 }, hasTouch: true });
  await open(page);
  const count = await page.evaluate("menu.length");
  await tiles(page).locator("svg").nth(count - 1).waitFor({ state: "attached" });
  assert.equal(await page.locator(".kinds").evaluate((it) => it.scrollWidth - it.clientWidth), 0);
  await tiles(page).getByText("Masyu").tap();
  assert.deepEqual((await page.evaluate("changes")).map((it) => it.kind), ['{"family":"masyu"}']);
});

test("the search knows other names and both languages, and the keyboard is enough", async () => {
  const page = await withChooser({});
  await open(page);
  for (const [typed, found] of [["Paint by numbers", ["Nonogram"]], ["light up", ["Akari"]], ["锯齿", ["Jigsaw Sudoku"]], ["coin", []]]) {
    await page.getByRole("searchbox").fill(typed);
    assert.deepEqual(await tiles(page).evaluateAll((all) => all.map((it) => it.lastChild.data)), found);
  }
  await page.getByRole("searchbox").fill("picross");
  await page.keyboard.press("Enter");
  assert.equal((await level(page)).kind, '{"family":"nonogram"}');
  await page.keyboard.press("Enter");
  await page.keyboard.type("sudoku");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.equal((await level(page)).kind, '{"family":"sudoku","variant":["killer"]}');
});

test("a stored level selects its kind, with or without options", async () => {
  for (const first of [
    { kind: '{"family":"sudoku","variant":["jigsaw"]}', size: "6", grade: "hard" },
    { kind: '{"family":"matchstick","unique":true}', size: "2", grade: "medium" },
    { kind: '{"family":"change"}', size: "5", grade: "easy" },
    { kind: '{"family":"change","coins":"jpy","ask":"ways"}', size: "", grade: "medium" },
  ]) {
    assert.deepEqual(await level(await withChooser(first, { isForPrint: true })), first);
  }
});

test("a kind's own option goes into its level, and limits the grades", async () => {
  const page = await withChooser({ grade: "hard" }, { isForPrint: true });
  await open(page);
  await tiles(page).getByText("Coin problems").click();
  assert.deepEqual(await grades(page), ["easy", "medium", "hard", "any"]);
  assert.ok(await page.getByLabel("Size").isHidden());
  await page.getByLabel("Currency").selectOption("CNY");
  assert.deepEqual(await grades(page), ["easy", "medium", "any"]);
  assert.deepEqual(await page.evaluate("changes.at(-1)"), { kind: '{"family":"change","coins":"cny","ask":"fewest"}', size: "", grade: "" });
});

test("every variant can be made, and so can each option at the hardest grade that it has at its least size", async () => {
  const page = await withChooser({});
  const made = await page.evaluate(async () => {
    const { menu, run } = globalThis;
    const wanted = menu.flatMap(({ puzzle, sizes: [size], grades, options }) => {
      const has = (limits, grade) => (size ? limits[grade]?.includes(size) : limits[grade]);
      const hardest = (value) => ["hard", "medium", "easy"].find((it) => has(grades, it) && has(value.grades, it));
      const values = options.flatMap((it) => it.values);
      return puzzle.variant ? [{ puzzle, size }] : values.map((it) => ({ puzzle: { ...puzzle, ...it.fields }, size, grade: hardest(it) }));
    });
    const made = [];
    for (const it of wanted) made.push(await run({ command: "generate", ...it, settings: { seed: 1 } }, new AbortController().signal));
    return made.map((it) => it.puzzle);
  });
  assert.ok(made.length > 30 && made.every(Boolean));
});
