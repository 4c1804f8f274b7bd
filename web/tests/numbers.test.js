import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { drag, launch, place, press, sees, shows } from "./browser.js";
import { SUDOKU, hasClass, keys } from "./playing.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const OPEN = { family: "sudoku", puzzle: "1.....2........." };

test("a Sudoku is played by keyboard alone, to a finish", async () => {
  const page = await visit(SUDOKU);
  await keys(page, "2");
  await sees(page, /both 2/);
  await hasClass(page, "wrong", "r1c2 r3c1 r3c2");
  await keys(page, "Control+z");
  await shows(page, "r3c2: empty");
  await hasClass(page, "wrong", "");
  await keys(page, "1 ArrowDown Space 2 3 Space 3");
  await shows(page, "r4c2: empty, Corner 2 3, Centre 3");
  await keys(page, "Space Space 3 ArrowRight 2");
  await sees(page, /Solved in/);
  await sees(page, "You took no hint.");
});

test("a move is drawn without the library", async () => {
  const page = await visit(SUDOKU);
  await shows(page, "r3c2: empty");
  const drawn = await page.evaluate(() => {
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "1" }));
    return document.querySelector(".entry")?.textContent;
  });
  assert.equal(drawn, "1");
});

test("many cells take marks and colours at once, and Delete takes one kind at a time", async () => {
  const page = await visit(OPEN);
  await drag(page, ["r3c1", "r3c2", "r4c3"]);
  await place(page, "r1c4").click({ modifiers: ["Shift"] });
  await hasClass(page, "selected", "r1c4 r3c1 r3c2 r4c3");
  await keys(page, "Shift+Digit3");
  for (const name of ["Centre", "4", "Colour", "2", "Digit"]) await press(page, name);
  await shows(page, "r4c3: empty, Corner 3, Centre 4, Colour 2");
  await keys(page, "Delete");
  await shows(page, "r1c4: empty, Corner 3, Colour 2");
  await keys(page, "Shift+Digit3 Delete");
  await shows(page, "r3c1: empty");
});

test("a cell lights up its houses and its digit, with those of a variant's rules", async () => {
  const page = await visit({ family: "sudoku", puzzle: "variant 4x4; cage 7 r1c2 r2c2 r2c3; end" });
  await place(page, "r4c4").click();
  await keys(page, "1");
  await place(page, "r2c3").click();
  await keys(page, "1");
  await hasClass(page, "same", "r2c3 r4c4");
  await hasClass(page, "related", "r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r2c4 r3c3 r4c3");
});

test("automatic candidates follow the entries, and the pencil strikes one out", async () => {
  const page = await visit(OPEN);
  await page.getByLabel("Automatic candidates").check();
  await shows(page, "r1c4: empty, Candidates 3 4");
  await shows(page, "r4c4: empty, Candidates 1 2 3 4");
  await place(page, "r1c4").click();
  await keys(page, "3");
  await place(page, "r4c4").click();
  await keys(page, "Shift+Digit1");
  await shows(page, "r4c4: empty, Candidates 2 4");
});

test("Delete spares the marks that automatic candidates hide, and Space does not repeat a click", async () => {
  const page = await visit(OPEN);
  await keys(page, "Shift+Digit3");
  await page.getByLabel("Automatic candidates").check();
  await keys(page, "Delete Delete Space");
  await page.getByRole("button", { name: "Corner", pressed: true }).waitFor();
  await page.getByLabel("Automatic candidates").uncheck();
  await shows(page, "r1c2: empty, Corner 3");
});

test("a number of two digits is typed as one move", async () => {
  const page = await visit({ family: "sudoku", puzzle: "variant 12x12; end" });
  await keys(page, "1 2");
  await shows(page, "r1c1: 12");
  await keys(page, "Control+z");
  await shows(page, "r1c1: empty");
});

test("pencil marks and the selection leave the clues clear", async () => {
  for (const [family, puzzle] of [["kenken", "AABB/CCDD/EEFF/GGHH; A 3+; B 7+; C ?; D ?; E ?; F ?; G ?; H ?"], ["sudoku", "variant 4x4; cage 10 r1c1 r1c2 r1c3 r1c4; end"]]) {
    const page = await visit({ family, puzzle });
    await keys(page, "Shift+Digit1 Shift+Digit2 Shift+Digit3 Control+Digit4");
    const [clue, marks, isClueOnTop] = await page.evaluate(() => {
      const clue = document.querySelector(".board text:not(.pencil)");
      const tops = [...document.querySelectorAll(".pencil")].map((it) => it.getAttribute("y") - 0.73 * it.getAttribute("font-size"));
      return [Number(clue.getAttribute("y")), tops, document.querySelector(".selected").compareDocumentPosition(clue) === Node.DOCUMENT_POSITION_FOLLOWING];
    });
    assert.ok(marks.length === 4 && marks.every((top) => top > clue) && isClueOnTop, `${family}: ${clue}, ${marks}`);
  }
});
