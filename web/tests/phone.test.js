import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { launch, place, press, sees } from "./browser.js";
import { PHONE, SUDOKU, entered, gridOf, hasClass, touch } from "./playing.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const LARGE = { family: "nonogram", puzzle: `rows/${"1/".repeat(20)}columns${"/1".repeat(20)}` };

async function assertInView(page, selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).first().boundingBox();
    assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height && box.height > 0, selector);
  }
  assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [width, height]);
}

test("the board, the keypad and the message are in view, upright and on the side", async () => {
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    const page = await visit(SUDOKU, { ...PHONE, viewport });
    await press(page, "Hint");
    await sees(page, "Look at");
    await assertInView(page, [".board svg", ".keypad", ".message", ".actions"]);
    for (const [name, digit] of [["r3c2", "1"], ["r4c2", "3"], ["r4c3", "2"]]) {
      await place(page, name).tap();
      await press(page, digit);
    }
    await sees(page, /Solved in/);
    await assertInView(page, [".board svg", ".message strong", ".message button"]);
  }
});

test("sticks, queens and amounts are tapped", async () => {
  for (const [family, puzzle, names] of [
    ["matchstick", "6+4=4", ["s1-3", "s1-2"]],
    ["queens", "4", ["r1c2", "r2c4", "r3c1", "r4c3"]],
    ["change", "2 4 7 = 9", ["row1", "row3"]],
  ]) {
    const page = await visit({ family, puzzle }, PHONE);
    for (const name of names) await place(page, name).tap();
    await sees(page, /Solved in/);
    await assertInView(page, [".board svg", ".message"]);
  }
});

test("a pinch zooms and paints nothing, the clues stay in view, and a hint brings its cells into view", { skip: process.env.BROWSER === "firefox" }, async () => {
  const page = await visit(LARGE, PHONE);
  const at = await gridOf(page);
  const before = await place(page, "r15c15").boundingBox();
  await touch(page, [[at([13, 14])], [at([13, 14]), at([15, 14])], [at([12, 14]), at([16, 14])], [at([11, 14]), at([17, 14])]]);
  const { x, y, width } = await place(page, "r15c15").boundingBox();
  assert.ok(width > 2.5 * before.width && (await page.locator(".pinned").count()) > 0);
  assert.deepEqual(await entered(page), []);
  await touch(page, [[[x + width / 2, y + width / 2]]]);
  assert.deepEqual(await entered(page), ["r15c15: filled"]);
  await press(page, "Hint");
  await page.locator(".hinted").first().waitFor();
  await assertInView(page, [".hinted"]);
});

test("several cells are selected by taps, and the other actions are in a dialog", async () => {
  const page = await visit(SUDOKU, PHONE);
  await press(page, "Select several cells");
  await place(page, "r4c3").tap();
  await hasClass(page, "selected", "r3c2 r4c3");
  await press(page, "More");
  await page.getByLabel("Automatic candidates").check();
  await press(page, "Am I right so far?");
  await sees(page, "Right so far.");
  assert.equal(await page.getByRole("dialog").count(), 0);
});
