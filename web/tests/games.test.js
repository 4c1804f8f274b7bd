import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { drag, launch, place, press, sees, shows } from "./browser.js";
import { NONOGRAM, SUDOKU, entered, hasClass, keys } from "./playing.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const go = (page, fields) => page.evaluate((it) => (location.hash = it), String(new URLSearchParams({ v: 1, ...fields })));

test("a first visit shows a puzzle, and its address opens the same one", async () => {
  const page = await visit();
  await page.locator(".place").first().waitFor();
  const other = await visit(Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1))));
  await other.locator(".place").first().waitFor();
  assert.equal(await other.locator(".board").textContent(), await page.locator(".board").textContent());
});

test("after New the keys act on the board, and Back leads to the puzzle before", async () => {
  const page = await visit(SUDOKU);
  await shows(page, "r3c2: empty");
  await page.getByLabel("Size").selectOption("9");
  await press(page, "New");
  await page.locator(".place").nth(80).waitFor();
  await keys(page, "Space");
  await page.getByRole("button", { name: "Corner", pressed: true }).waitFor();
  await page.goBack();
  await page.waitForFunction(() => document.querySelectorAll(".place").length === 16);
});

test("two tabs play one game, and an idle one loses nothing", async () => {
  const page = await visit(NONOGRAM);
  await shows(page, "r1c1: empty");
  const [other] = await Promise.all([page.context().waitForEvent("page"), page.evaluate(() => void open(location.href))]);
  await place(other, "r2c1").click();
  await shows(page, "r2c1: filled");
  await place(page, "r3c1").click();
  await shows(other, "r3c1: filled");
  const time = await other.getByRole("timer").textContent();
  await other.waitForFunction((it) => document.querySelector(".timer").textContent !== it, time);
  await page.reload();
  await shows(page, "r2c1: filled");
  assert.deepEqual(await entered(page), ["r2c1: filled", "r3c1: filled"]);
});

test("a change of language and a reload keep the undo, the hint, the mode and the selection", async () => {
  const page = await visit(SUDOKU);
  await keys(page, "1 ArrowDown Shift+ArrowRight Space");
  await press(page, "Hint");
  await sees(page, "Look at");
  await press(page, "中文");
  await sees(page, "再多提示一点");
  await page.reload();
  await sees(page, "再多提示一点");
  await page.getByRole("button", { name: "角标", pressed: true }).waitFor();
  await hasClass(page, "selected", "r4c2 r4c3");
  await press(page, "撤销");
  await shows(page, "r3c2: 空");
});

test("Restart is undone after a reload", async () => {
  const page = await visit(SUDOKU);
  await keys(page, "1");
  await press(page, "Restart");
  await page.reload();
  await shows(page, "r3c2: empty");
  await press(page, "Undo");
  await shows(page, "r3c2: 1");
});

test("a pause hides the board, and stops the clock and the keys", async () => {
  const page = await visit(SUDOKU);
  await shows(page, "r3c2: empty");
  await page.clock.install();
  await page.reload();
  await press(page, "Pause");
  const time = await page.getByRole("timer").textContent();
  await page.clock.runFor(5000);
  await page.keyboard.press("1");
  assert.deepEqual([await page.locator(".board svg").isVisible(), await page.getByRole("timer").textContent()], [false, time]);
  await press(page, "Go on");
  await page.clock.runFor(5000);
  await shows(page, "r3c2: empty");
  assert.notEqual(await page.getByRole("timer").textContent(), time);
});

test("the list has the games that were begun, and a deletion is undone", async () => {
  const page = await visit(NONOGRAM);
  await drag(page, ["r2c1", "r2c3"]);
  await go(page, { family: "queens", puzzle: "5" });
  await sees(page, "Put a queen");
  await go(page, SUDOKU);
  await shows(page, "r3c1: 2");
  await keys(page, "1");
  await press(page, "Your games");
  assert.deepEqual(await page.locator(".games strong").allTextContents(), ["Sudoku", "Nonogram"]);
  await press(page, "Delete this game of Nonogram");
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await page.getByRole("link", { name: /Nonogram.*entries: 3/ }).click();
  await shows(page, "r2c3: filled");
});

test("the theme is chosen and kept", async () => {
  const page = await visit(SUDOKU);
  const colour = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await shows(page, "r3c2: empty");
  const light = await colour();
  await press(page, "Light or dark");
  await page.reload();
  await shows(page, "r3c2: empty");
  assert.notEqual(await colour(), light);
});

test("a damaged link, and storage that is damaged or full, leave the page usable", async () => {
  await sees(await visit({ v: 9, ...SUDOKU }), /link is damaged/);
  await sees(await visit({ family: "sudoku", puzzle: "12x" }), /line 1, `12x`/);
  const page = await visit(SUDOKU);
  await shows(page, "r3c2: empty");
  await page.addInitScript((id) => {
    localStorage.setItem("puzzlesat.1.games", '[{"position": 3}, null]');
    localStorage.setItem("puzzlesat.1.preferences", "{");
    localStorage.setItem(`puzzlesat.2.game.${id}`, '{"sheet": {"mark r4c2": "=3", "mark r4c3": 5}, "past": [3]}');
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  }, `sudoku:${SUDOKU.puzzle}`);
  await page.reload();
  await shows(page, "r4c2: 3");
  await keys(page, "ArrowUp ArrowDown 1");
  await sees(page, "refuses to store");
});

test("a finish keeps its time and its hints, and Restart then begins afresh", async () => {
  const page = await visit(SUDOKU);
  await press(page, "Hint");
  await sees(page, "Look at");
  await keys(page, "1 ArrowDown 3 ArrowRight 2");
  await sees(page, "Hints taken: 1.");
  await press(page, "Restart");
  await keys(page, "2 ArrowLeft 3 ArrowUp 1");
  await sees(page, "You took no hint.");
  await press(page, "Next puzzle");
  await page.locator(".board:not(.solved) .place").first().waitFor();
  assert.equal(await page.locator(".place").count(), 16);
});
