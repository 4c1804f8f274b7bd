import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { drag, launch, place, press, sees, shows } from "./browser.js";
import { NONOGRAM, SUDOKU, hasClass, keys } from "./playing.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

test("a hint grows in three steps, shows its cells, and is entered", async () => {
  const page = await visit(SUDOKU);
  await press(page, "Hint");
  await sees(page, "Look at box 3.");
  await hasClass(page, "hinted", "r3c1 r3c2 r4c1 r4c2");
  await press(page, "Tell me more");
  await sees(page, /Use this rule/);
  await press(page, "Tell me more");
  await hasClass(page, "concluded", "r3c2");
  await page.locator(".message").getByRole("button", { name: "r3c2" }).first().hover();
  await hasClass(page, "pointed", "r3c2");
  await press(page, "Enter it for me");
  await shows(page, "r3c2: 1");
  await hasClass(page, "hinted", "");
  await press(page, "Am I right so far?");
  await sees(page, "Right so far.");
});

test("many mistakes get marks and one sentence", async () => {
  const page = await visit(NONOGRAM);
  await drag(page, ["r5c1", "r5c5"]);
  await drag(page, ["r1c1", "r1c5"]);
  await press(page, "Am I right so far?");
  await sees(page, "7 entries are wrong, and they are marked.");
  await hasClass(page, "mistaken", "r1c1 r1c3 r1c5 r5c1 r5c2 r5c4 r5c5");
  await press(page, "Why?");
  await page.locator(".message p").waitFor();
  assert.doesNotMatch(await page.locator(".message").textContent(), /=/);
});

test("every conflict is marked and told in the player's language, unless warnings are off", async () => {
  const page = await visit({ family: "queens", puzzle: "6" });
  for (const name of ["r1c1", "r1c4", "r6c2", "r5c3"]) await place(page, name).click();
  await hasClass(page, "wrong", "r1c1 r1c4 r5c3 r6c2");
  await press(page, "中文");
  await sees(page, /皇后/);
  await page.getByLabel("提醒冲突").uncheck();
  await hasClass(page, "wrong", "");
});

test("a Chinese browser gets Chinese rules, conflicts and hints", async () => {
  const page = await visit({ family: "sudoku", puzzle: "variant 4x4; cage 3 r1c1 r1c2; end" }, { locale: "zh-CN" });
  await keys(page, "4");
  await hasClass(page, "wrong", "r1c1 r1c2");
  assert.match(await page.locator(".message").textContent(), /^[^a-z]+$/);
  await keys(page, "Delete");
  await press(page, "提示");
  await sees(page, "再多提示一点");
  assert.doesNotMatch(await page.locator(".note").textContent(), /[a-z]{3}/i);
});
