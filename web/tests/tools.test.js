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

const cell = (page, name, key) => stroke(page, name).then(() => keys(page, key));
const blank = (side) => Array(side).fill(Array(side).fill(".").join(" ")).join("/");

test("the clues of regions that are joined are set aside, and come back with their regions", async () => {
  const page = await solve("kenken", "AAAB/CCBB/BBBB/BBBB; A 6+; B ?; C 7+");
  const before = await take(page, "Borders").then(() => stroke(page, "r1.5c1")).then(() => text(page));
  assert.doesNotMatch(before, /6\+|7\+/);
  await sees(page, /until its region is back: Cage 6\+ .*, Cage 7\+ /);
  await page.reload();
  await settled(page);
  await take(page, "Borders");
  await stroke(page, "r1.5c1");
  assert.match(await text(page), /A 6\+.*C 7\+/);
  await press(page, "Undo");
  assert.equal(await text(page), before);

  for (const url of ["2/2/o01g", "2/2/o0g1", "2/2/o021"]) {
    const rooms = await solve("heyawake", `https://puzz.link/p?heyawake/${url}`);
    await take(rooms, "Borders");
    const numbers = () => settled(rooms).then(() => rooms.locator(".pieces li:has(:checked)").allInnerTexts());
    const had = await numbers();
    assert.ok(had.length > 0);
    for (const point of ["r1c1.5", "r1c1.5"]) await stroke(rooms, point);
    assert.deepEqual(await numbers(), had);
  }

  const moved = await solve("heyawake", "A A B B/A A B B/A = 2/B = 1");
  await take(moved, "Borders");
  for (const point of ["r1c2.5", "r1c3.5", "r1.5c3"]) await stroke(moved, point);
  assert.equal(await text(moved), "A A A B/A A B B/A = 2/B = 1");
});

test("a clue that is switched on again switches off the one in its way", async () => {
  const page = await sudoku("cage 7 r2c1 r2c2");
  await page.getByRole("checkbox", { name: /^Cage 7/ }).uncheck();
  await take(page, "Cage");
  await cell(page, "r2c1 r2c3", "9");
  await settled(page);
  await page.getByRole("checkbox", { name: /^Cage 7/ }).check();
  assert.equal(await rules(page), "cage 7 r2c1 r2c2");
  await sees(page, /Switched off to make room.*Cage 9/);
  await page.getByRole("checkbox", { name: /^Cage 9/ }).check();
  assert.equal(await rules(page), "cage 9 r2c1 r2c2 r2c3");
  await page.getByRole("checkbox", { name: /^Cage 7/, checked: false }).waitFor();
});

test("a tool erases only its own kind, and after a miss keys change nothing", async () => {
  const page = await sudoku("thermo r1c1 r1c2; cage 7 r2c1 r2c2");
  await take(page, "Number");
  await cell(page, "r1c1", "Delete");
  await cell(page, "r2c2", "Backspace");
  await take(page, "Sandwich");
  await cell(page, "r1c0", "5");
  await cell(page, "r3c2", "7 Delete");
  assert.equal(await rules(page), "thermo r1c1 r1c2/cage 7 r2c1 r2c2/sandwich 5 left-1");
});

test("a diagonal's clue starts from its slot", async () => {
  const page = await sudoku();
  await take(page, "Little killer");
  await cell(page, "r0c3 r1c4", "3");
  await cell(page, "r2c0 r3c1", "5");
  await cell(page, "r0c0", "9");
  await stroke(page, "r5c2");
  await sees(page, "Now type its number");
  await keys(page, "4");
  assert.deepEqual((await rules(page)).split("/").map((it) => it.slice(14)), ["3 r1c4", "5 r3c1-r4c2", "9 r1c1-r4c4", "4 r4c3-r3c4"]);
  await stroke(page, "r5c2");
  assert.match(await rules(page), /r4c4\/little-killer 4 r4c1$/);
});

test("loose borders and regions of the wrong size are marked, and told of at the verdict and the exports", async () => {
  const page = await solve("starbattle", "AAA/AAA/AAA");
  await stroke(page, "r1c1.5");
  for (const part of [".findings", ".side"]) await page.locator(part).getByText("The dashed borders").waitFor();
  assert.notEqual(await page.locator(".border.loose").evaluate((it) => getComputedStyle(it).strokeDasharray), "none");
  const jigsaw = await sudoku();
  await take(jigsaw, "Paint regions");
  await stroke(jigsaw, "r1c2 r1c3");
  for (const part of [".findings", ".side"]) await jigsaw.locator(part).getByText("The tinted cells").waitFor();
  assert.equal(await jigsaw.locator(".wash.stray").getAttribute("data-at"), "r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r2c4");
  await stroke(jigsaw, "r2c3 r2c2");
  await settled(jigsaw);
  assert.equal(await jigsaw.getByText(/The (tinted|dashed)/).count(), 0);
});

test("a thermo branches, a cage stays whole, and a line asks for its number", async () => {
  const page = await sudoku("thermo r3c1 r3c2 r3c3; cage r1c1 r1c2 r1c3");
  await take(page, "Thermo");
  await stroke(page, "r3c2 r4c2");
  await take(page, "Cage");
  await stroke(page, "r1c2 r1c1");
  await sees(page, "separate parts");
  assert.equal(await rules(page), "thermo r3c1 r3c2 r3c3/cage r1c1 r1c2 r1c3/thermo r3c1 r3c2 r4c2");
  await stroke(page, "r1c1");
  await page.keyboard.down("Control");
  await stroke(page, "r4c4");
  await page.keyboard.up("Control");
  assert.match(await rules(page), /cage r1c1 r1c2 r1c3 r4c4/);
  await take(page, "Sum line");
  await stroke(page, "r2c1 r2c3");
  await sees(page, "Now type its number");
});

test("borders are drawn with Shift and the arrows, and a number waits for its arrow", async () => {
  const page = await solve("starbattle", "AAA/AAA/AAA");
  await place(page, "r1c1-r1c2").focus();
  await keys(page, "ArrowRight Shift+ArrowDown Shift+ArrowDown Shift+ArrowRight");
  assert.equal(await text(page), "A A B/A A B/A A A/stars = 1");
  const arrows = await solve("yajilin", blank(3));
  await cell(arrows, "r1c1", "1");
  await sees(arrows, "Now give its arrow");
  await keys(arrows, "ArrowRight");
  assert.match(await text(arrows), /^1> /);
});

test("with Select, digits are typed into empty cells, and Ctrl adds a cell", async () => {
  const page = await sudoku();
  await take(page, "Select");
  await stroke(page, "r1c1");
  await page.keyboard.down("Control");
  await stroke(page, "r2c3");
  await page.keyboard.up("Control");
  await keys(page, "2");
  assert.deepEqual(await settled(page).then(() => page.locator(".pieces li").allInnerTexts()).then((all) => all.slice(1).map((it) => it.trim())), ["Number 2 (r1c1)", "Number 2 (r2c3)"]);
});

test("a picture is painted, and gives every line its clue", async () => {
  const page = await solve("nonogram", "rows/?/?/?/columns/?/?/?");
  await stroke(page, "r3c3");
  await take(page, "Picture");
  for (const names of ["r1c1 r1c3", "r2c1", "r1c2"]) await stroke(page, names);
  assert.match(await text(page), /rows\/1 1\/1\/0\/+columns\/2\/0\/1/);
  await sees(page, "Exactly one solution.");
});

test("a phone shows the board, the keypad and the verdict's headline together", async () => {
  for (const viewport of [{ width: 360, height: 700 }, { width: 700, height: 360 }]) {
    const page = await solve("sudoku", ".".repeat(81), { viewport, hasTouch: true });
    await take(page, "Cage");
    await page.locator('.glance[data-text^="At least"]').waitFor();
    for (const part of [".board", ".keys", ".glance"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, `${part} ${y} ${height}`);
    }
  }
});
