// The tools of the screen Solve, by mouse, by touch and by keyboard.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { launch, place, press, sees } from "./browser.js";
import { halos, keys, settled, stroke, take, text, touch } from "./setter.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true };
const solve = (family, puzzle, options) => visit({ screen: "solve", family, puzzle }, options);
const sudoku = (rules = "", options) => solve("sudoku", `variant 4x4; ${rules}; end`, options);
const rules = async (page) => (await text(page)).replace(/^variant 4x4\/|\/end$/g, "");

test("a cage and a line are drawn, extended, shortened and closed", async () => {
  const page = await sudoku();
  await take(page, "Cage");
  await stroke(page, "r1c1 r1c2");
  await press(page, "7");
  await stroke(page, "r1c2 r2c2 r2c3");
  assert.equal(await rules(page), "cage 7 r1c1 r1c2 r2c2 r2c3");
  await stroke(page, "r2c3 r2c2");
  await take(page, "Whisper");
  await stroke(page, "r3c1 r3c2 r4c3 r3c2 r4c2");
  assert.equal(await rules(page), "cage 7 r1c1 r1c2 r2c2/whisper r3c1 r3c2 r4c2");
  await stroke(page, "r4c2 r4c1 r3c1");
  assert.equal(await rules(page), "cage 7 r1c1 r1c2 r2c2/whisper r3c1 r3c2 r4c2 r4c1 r3c1");
  await press(page, "Undo");
  assert.match(await rules(page), /whisper r3c1 r3c2 r4c2$/);
});

test("erasing takes what was clicked", async () => {
  const page = await sudoku("thermo r1c1 r1c2; sandwich 5 left-1; cage 7 r1c2 r2c2; white-dot r1c2 r1c3");
  await take(page, "Erase");
  for (const [point, left] of [
    ["r1c4", "thermo sandwich cage white-dot"],
    ["r1c2.5", "thermo sandwich cage"],
    ["r1c2", "sandwich cage"],
    ["r1c1", "sandwich cage"],
    ["r1c0", "cage"],
  ]) {
    await stroke(page, point);
    assert.equal((await text(page)).match(/thermo|sandwich|cage|white-dot/g).join(" "), left);
  }
});

test("clues are selected on the board and in the list, changed, switched off and deleted", async () => {
  const page = await sudoku("cage 3 r1c1 r1c2; clone r3c1 / r4c3");
  await take(page, "Select");
  await stroke(page, "r1c2");
  await keys(page, "4");
  await take(page, "Grid rules");
  await page.getByRole("dialog").getByLabel("Anti knight").check();
  await keys(page, "Escape");
  await page.locator(".caption .badge", { hasText: "Anti knight" }).waitFor();
  await press(page, "clone r3c1 / r4c3");
  await settled(page);
  assert.deepEqual(await halos(page, "chosen"), ["r3c1 r4c3"]);
  await page.getByRole("textbox", { name: "Clue", exact: true }).fill("clone r3c1 / r4c4");
  await press(page, "Apply");
  assert.equal(await rules(page), "cage 4 r1c1 r1c2/anti-knight/clone r3c1 / r4c4");
  await page.getByRole("checkbox", { name: /^Cage 4/ }).uncheck();
  await press(page, "Delete Anti knight");
  assert.equal(await rules(page), "clone r3c1 / r4c4");
  await page.getByRole("checkbox", { name: /^Cage 4/ }).check();
  assert.equal(await rules(page), "clone r3c1 / r4c4/cage 4 r1c1 r1c2");
});

test("numbers, dots and clues outside are set by touch alone, with board and keypad in view", async () => {
  const page = await sudoku("", PHONE);
  for (const [tool, point, typed] of [["Number", "r2c2", "3"], ["Black dot", "r1.5c1", ""], ["Quad", "r3.5c3.5", "12"], ["Sandwich", "r5c2", "5"]]) {
    await take(page, tool);
    await touch(page, point);
    for (const key of typed) await page.getByRole("button", { name: key, exact: true }).tap();
  }
  assert.equal(await rules(page), ". . . ./. 3 . ./. . . ./. . . ./black-dot r1c1 r2c1/quad 1 2 r3c3 r3c4 r4c3 r4c4/sandwich 5 bottom-2");
  const { right, bottom } = await page.locator(".desk").evaluate((it) => it.getBoundingClientRect().toJSON());
  assert.ok(right <= 360 && bottom + (await page.evaluate(() => scrollY)) <= 700, `${right} ${bottom}`);
});

test("a second clue in one place outside, which a picture only lists, is seen in its place", async () => {
  const page = await sudoku("sandwich 5 left-1; x-sum 7 left-1");
  await sees(page, "Not drawn: x-sum 7 left-1");
  assert.deepEqual(await page.locator(".unseen").allTextContents(), ["7"]);
});

test("a tap outside the grid or in it finds its tool, and a sign turns round", async () => {
  const page = await solve("skyscrapers", ". . . ./. . . ./. . . ./. . . .");
  for (const [point, key] of [["r0c1", "2"], ["r2c2", "1"], ["r1c3", "1"]]) await stroke(page, point).then(() => press(page, key));
  assert.equal(await text(page), ". 2 . ./. . . 1/. . 1 ./. . . .");
  const signs = await solve("futoshiki", ".   .\n\n.   .");
  await take(signs, "Greater than");
  for (const row of [". > .", ". < .", ".   ."]) {
    await stroke(signs, "r1c1.5");
    assert.equal((await text(signs)).split("/")[0], row);
  }
});

test("a sum is set and erased on the black cell where it stands", async () => {
  const page = await solve("kakuro", "X X X/X . ./X . .");
  await take(page, "Sum across");
  await stroke(page, "r1c0").then(() => keys(page, "4"));
  await take(page, "Erase");
  await stroke(page, "r1c1");
  assert.match(await text(page), /\\4/);
  await stroke(page, "r1c0");
  assert.doesNotMatch(await text(page), /4/);
});

test("regions are made with borders or paint, and a loose border is kept", async () => {
  const page = await solve("starbattle", "AAA/AAA/AAA");
  await stroke(page, "r0.55c1.5 r2.5c1.5");
  assert.equal(await text(page), "A A A/A A A/A A A/stars = 1");
  await page.reload();
  await stroke(page, "r2.5c1");
  assert.equal(await text(page), "A B B/A B B/B B B/stars = 1");
  await take(page, "Paint regions");
  for (const names of ["r2c2", "r3c1 r2c1", "r1c3 r2c3"]) await stroke(page, names);
  assert.equal(await text(page), "A B C/B B C/B B B/stars = 1");
  const jigsaw = await sudoku();
  await take(jigsaw, "Paint regions");
  for (const names of ["r1c2 r1c3", "r2c3 r2c2"]) await stroke(jigsaw, names);
  assert.equal(await rules(jigsaw), "jigsaw/AAAB/ABBB/CCDD/CCDD");
});

test("everything is drawn by keyboard alone", async () => {
  const page = await sudoku();
  await place(page, "r1c1").focus();
  const tool = (list) => settled(page).then(() => keys(page, `Shift+Tab ${list} Enter`));
  await keys(page, "2 ArrowDown");
  await tool("c");
  await keys(page, "Shift+ArrowRight 5 Shift+ArrowDown");
  await tool("t");
  await keys(page, "Shift+PageDown Shift+ArrowRight");
  await tool("w w");
  await keys(page, "Enter");
  await tool("s");
  await keys(page, "ArrowRight 5");
  assert.equal(await rules(page), "2 . . ./. . . ./. . . ./. . . ./cage 5 r2c1 r2c2 r3c2/thermo r3c2 r4c3 r4c4/white-dot r1c1 r1c2/sandwich 5 top-2");
  await keys(page, "Delete");
  assert.match(await rules(page), /r1c2$/);
  await keys(page, "Control+z");
  assert.match(await rules(page), /top-2$/);
});

test("a clue that is half typed says what it lacks, and is taken once it is whole", async () => {
  const page = await solve("kenken", "AAA/AAA/AAA; A ?");
  await place(page, "r1c1").focus();
  await keys(page, "Shift+ArrowRight 2");
  await sees(page, /needs an operation/);
  await keys(page, "x 3 + ArrowDown 3");
  assert.equal(await text(page), "A A B/B C B/B B B/A 3+/B ?/C 3");
  await sees(page, "2 solutions.");
  await keys(page, "Delete");
  assert.match(await text(page), /C \?$/);
});

test("a kind from the gallery starts blank, with an icon for each tool", async () => {
  const page = await visit({ screen: "solve" });
  await page.getByRole("button", { name: "Puzzle: Sudoku" }).click();
  await press(page, "Masyu");
  await take(page, "Black pearl");
  assert.equal(await page.locator(".palette .paper svg:has(circle)").count(), 2);
  for (const names of ["r1c1 r1c3", "r1c2"]) await stroke(page, names);
  assert.match(await text(page), /^B \. B \./);
});
