import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { drag, launch, marked, place, press, sees, shows } from "./browser.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const SUDOKU = { family: "sudoku", puzzle: "123434122.434..1" };

test("a first visit shows a puzzle, and its address opens the same one", async () => {
  const page = await visit();
  await page.locator(".place[aria-label]").first().waitFor();
  const other = await visit(Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1))));
  await other.locator(".place[aria-label]").first().waitFor();
  assert.equal(await other.locator(".board").textContent(), await page.locator(".board").textContent());
});

test("a Sudoku is played by keyboard alone, and progress survives a reload", async () => {
  const page = await visit(SUDOKU);
  await shows(page, "r3c2: empty");
  await page.keyboard.press("2");
  await sees(page, /both 2/);
  assert.deepEqual(await marked(page), ["r3c1", "r3c2: 2"]);
  await page.keyboard.press("Control+z");
  await shows(page, "r3c2: empty");
  assert.deepEqual(await marked(page), []);
  for (const key of ["1", "ArrowDown", "Space", "2", "3", "Space"]) await page.keyboard.press(key);
  await shows(page, "r4c2: empty, Pencil 2 3");
  await page.reload();
  await shows(page, "r3c2: 1");
  await shows(page, "r4c2: empty, Pencil 2 3");
  for (const key of ["ArrowDown", "3", "ArrowRight", "2"]) await page.keyboard.press(key);
  await sees(page, /Solved in/);
});

test("a Yajilin takes shading and lines, and marks the rule that they break", async () => {
  const page = await visit({ family: "yajilin", puzzle: "2v . . . ./. 0> . . 1^/. . . . 0</. . . . ./. . . . ." });
  await place(page, "r4c2").click();
  await place(page, "r4c3").click();
  await sees(page, /share a side|touch/);
  assert.deepEqual(await marked(page), ["r4c2: filled", "r4c3: filled"]);
  await drag(page, ["r5c2", "r5c3"]);
  await shows(page, "r5c2-r5c3: one line");
});

test("a hint grows in three steps, and a wrong entry is marked", async () => {
  const page = await visit(SUDOKU);
  await press(page, "Hint");
  await sees(page, "Look at box 3.");
  assert.equal(await page.locator(".hinted").count(), 4);
  await press(page, "Tell me more");
  await sees(page, /Use this rule/);
  await press(page, "Tell me more");
  await press(page, "Enter it for me");
  await shows(page, "r3c2: 1");
  await press(page, "Am I right so far?");
  await sees(page, "Right so far.");
  await place(page, "r4c2").click();
  await press(page, "2");
  await press(page, "Am I right so far?");
  await sees(page, /No solution has r4c2=2/);
  assert.ok((await marked(page)).includes("r4c2: 2"));
});

test("a conflict is told in the player's language, unless warnings are off", async () => {
  const page = await visit({ family: "queens", puzzle: "5" });
  for (const name of ["r1c1", "r3c3"]) await place(page, name).click();
  await press(page, "中文");
  await sees(page, "r1c1和r3c3的皇后在同一条斜线上。");
  assert.equal((await marked(page)).length, 2);
  await page.getByRole("checkbox").uncheck();
  await page.locator(".wrong").first().waitFor({ state: "detached" });
});

test("a number of two digits is typed as one move", async () => {
  const page = await visit({ family: "sudoku", puzzle: "variant 12x12; end" });
  await shows(page, "r1c1: empty");
  await page.keyboard.type("12");
  await shows(page, "r1c1: 12");
  await page.keyboard.press("Control+z");
  await shows(page, "r1c1: empty");
});

test("a loop is drawn by dragging, and one undo takes the stroke back", async () => {
  const page = await visit({ family: "slitherlink", puzzle: "3 3/. ." });
  await drag(page, ["r1c1-left", "r1c1-top", "r1c2-top", "r1c2-right", "r2c2-top", "r2c1-top"]);
  await sees(page, /Solved in/);
  await press(page, "Undo");
  await shows(page, "r1c1-left: empty");
  assert.equal(await page.locator('.place[aria-label$="one line"]').count(), 0);
});

test("sticks, queens and amounts are tapped on a small screen", async () => {
  for (const [family, puzzle, names] of [
    ["matchstick", "6+4=4", ["s1-3", "s1-2"]],
    ["queens", "4", ["r1c2", "r2c4", "r3c1", "r4c3"]],
    ["change", "2 4 7 = 9", ["row1", "row3"]],
  ]) {
    const page = await visit({ family, puzzle }, { viewport: { width: 360, height: 700 }, hasTouch: true });
    for (const name of names) await place(page, name).tap();
    await sees(page, /Solved in/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("a damaged link or damaged storage leaves the page usable", async () => {
  await sees(await visit({ v: 2, ...SUDOKU }), /link is damaged/);
  await sees(await visit({ family: "sudoku", puzzle: "12x" }), /line 1, `12x`/);
  const page = await visit(SUDOKU);
  await shows(page, "r3c2: empty");
  await page.addInitScript(() => {
    localStorage.setItem("puzzlesat.1.games", '[{"position": 3}, null]');
    localStorage.setItem("puzzlesat.1.preferences", "{");
  });
  await page.reload();
  await shows(page, "r3c2: empty");
});

test("progress that was stored in format 1 opens", async () => {
  const page = await visit({ screen: "solve" });
  const position = { marks: { r3c2: "=1" }, pencil: { r4c2: ["3"] }, noted: ["r4c3-3"] };
  const game = { family: "sudoku", text: SUDOKU.puzzle, grade: "easy", seconds: 600, position };
  await page.evaluate((it) => localStorage.setItem("puzzlesat.1.games", it), JSON.stringify([game]));
  await page.getByRole("link", { name: "Play" }).click();
  await shows(page, "r3c2: 1");
  await shows(page, "r4c2: empty, Pencil 3");
  assert.match(await page.getByRole("timer").textContent(), /^10:/);
});

test("a Chinese browser gets Chinese rules and hints", async () => {
  const page = await visit(SUDOKU, { locale: "zh-CN" });
  await page.getByRole("heading", { name: "数独" }).waitFor();
  await press(page, "提示");
  await sees(page, "再多提示一点");
  assert.doesNotMatch(await page.locator("main .panel").textContent(), /[a-z]{3}/i);
});

test("a drag from a cell's middle draws only its own line, and a quick one skips nothing", async () => {
  const entered = async (page) => {
    const labels = await page.locator(".place").evaluateAll((all) => all.map((it) => it.ariaLabel));
    return labels.filter((label) => /: (?!empty)/.test(label));
  };
  const masyu = await visit({ family: "masyu", puzzle: "https://puzz.link/p?mashu/4/4/109300" });
  await drag(masyu, ["r2c2", "r3c2"]);
  await shows(masyu, "r2c2-r3c2: one line");
  assert.deepEqual(await entered(masyu), ["r2c2-r3c2: one line"]);
  const nonogram = await visit({ family: "nonogram", puzzle: "rows/1 1/5/5/3/1/columns/2/4/4/4/2" });
  await drag(nonogram, ["r2c1", "r2c4"], 1);
  await shows(nonogram, "r2c4: filled");
  assert.equal((await entered(nonogram)).length, 4);
});

test("after New the keys act on the board, and Back leads to the puzzle before", async () => {
  const page = await visit(SUDOKU);
  await shows(page, "r3c2: empty");
  await press(page, "New");
  await page.locator(".place").nth(80).waitFor();
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pencil", pressed: true }).waitFor();
  await page.goBack();
  await page.waitForFunction(() => document.querySelectorAll(".place").length === 16);
});
