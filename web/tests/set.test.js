import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { downloaded, drag, launch, marked, place, press, sees } from "./browser.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const holds = (page, text) => page.waitForFunction((it) => document.querySelector("textarea").value.includes(it), text);
const choose = (page, label) => page.getByLabel("Draw").selectOption({ label });

test("a variant Sudoku is drawn on a blank grid, and repaired to one solution", async () => {
  const page = await visit({ screen: "solve" });
  await page.getByLabel("Size").fill("4");
  await press(page, "Blank grid");
  await sees(page, "288 solutions.");
  await choose(page, "Cage");
  await drag(page, ["r1c1", "r1c2"]);
  await page.keyboard.type("3");
  await holds(page, "cage 3 r1c1 r1c2");
  await sees(page, "48 solutions.");
  await choose(page, "Thermo");
  await drag(page, ["r2c1", "r3c2", "r3c4"]);
  await holds(page, "thermo r2c1 r3c2 r3c3 r3c4");
  await sees(page, /These clues clash/);
  await page.locator(".wrong").nth(3).waitFor();
  await press(page, "中文");
  await press(page, "撤销");
  await press(page, "English");
  await press(page, "Add these clues");
  await sees(page, "Exactly one solution.");
});

test("cages are drawn by keyboard alone, and a clue is typed and erased", async () => {
  const page = await visit({ screen: "solve", family: "kenken", puzzle: "AAA/AAA/AAA; A ?" });
  await sees(page, "12 solutions.");
  await place(page, "r1c1").focus();
  for (const key of ["Shift+ArrowRight", "3"]) await page.keyboard.press(key);
  await sees(page, /needs an operation/);
  for (const key of ["+", "ArrowDown", "3"]) await page.keyboard.press(key);
  await holds(page, "A A B\nB C B\nB B B\nA 3+\nB ?\nC 3\n");
  await sees(page, "2 solutions.");
  await page.keyboard.press("Delete");
  await holds(page, "C ?");
  await page.keyboard.press("Control+z");
  await holds(page, "C 3");
});

test("a clue is tapped in on a small screen", async () => {
  const options = { viewport: { width: 360, height: 700 }, hasTouch: true };
  const page = await visit({ screen: "solve", family: "slitherlink", puzzle: ". ./. ." }, options);
  await place(page, "r1c2").tap();
  await page.getByRole("textbox", { name: "Clue" }).fill("4");
  await sees(page, "Exactly one solution.");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a puzzle is exported as links, pictures and a certificate", async () => {
  const link = "https://puzz.link/p?slither/4/4/g22i1223i32g";
  const page = await visit({ screen: "solve", family: "slitherlink", puzzle: ". 2 2 ./. . 1 2/2 3 . ./. 3 2 ." });
  await press(page, "puzz.link");
  assert.equal(await page.getByRole("textbox", { name: "Link", exact: true }).inputValue(), link);
  for (const [label, name, start] of [
    ["SVG", "slitherlink.svg", "<svg"],
    ["PDF", "slitherlink.pdf", "%PDF"],
    ["Certificate", "certificate.zip", "PK"],
  ]) {
    const file = await downloaded(page, label);
    assert.deepEqual([file.name, file.bytes.toString("latin1", 0, start.length)], [name, start]);
  }
  await sees(page, "the number of solutions is 1.");
});

test("a rule that was not read stops the verdict, until the user goes on", async () => {
  const page = await visit({ screen: "solve", family: "sudoku", puzzle: "Anti-knight Sudoku\n.2.43....1....2." });
  await sees(page, /speaks of the rule anti-knight, which this puzzle lacks\./);
  await press(page, "Go on with the rules that were read");
  await sees(page, "Exactly one solution.");
  await sees(page, /was left out/);
});

test("each change of a puzzle gets a verdict", async () => {
  const page = await visit({ screen: "solve", family: "sudoku", puzzle: "11.............." });
  await sees(page, "These clues clash: r1c1 = 1; r1c2 = 1.");
  await sees(page, "They are marked");
  assert.equal(await page.locator(".wrong").count(), 2);
  await page.locator("textarea").fill("12..............");
  await sees(page, "24 solutions.");
  await sees(page, "They are marked");
  const offered = (await page.getByText("They are marked").textContent()).match(/r\dc\d/g);
  assert.deepEqual(await marked(page, "hinted"), offered.sort());
  await press(page, "Show solution 1");
  await sees(page, "Show solution 2");
  assert.equal((await page.locator(".board").textContent()).length, 16);
  await page.getByLabel("Show what each cell can be").check();
  await page.waitForFunction(() => document.querySelector(".board").textContent.length > 16);
  await page.locator("textarea").fill("https://puzz.link/p?slither/4/4/g22i1223i32g");
  await sees(page, /^Rated/);
  await press(page, "Play this puzzle");
  await page.getByRole("heading", { name: "Slitherlink" }).waitFor();
});

test("a puzzle's own words stay text", async () => {
  const puzzle = "# target: 5\nname,amount\n<img src=x>,5\nother,7";
  const page = await visit({ screen: "solve", family: "change", puzzle });
  await sees(page, "Exactly one solution.");
  assert.match(await page.locator(".board").textContent(), /<img src=x>/);
  assert.equal(await page.locator("main img").count(), 0);
});

test("long work can be cancelled, and the next request is answered", async () => {
  const page = await visit({ screen: "solve", family: "queens", puzzle: "200" });
  await page.locator(".board svg").waitFor();
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  await page.locator("textarea").fill("3");
  await sees(page, "No solution.");
});

test("a draft is kept while a game is played", async () => {
  const page = await visit({ screen: "solve" });
  await page.locator("textarea").fill("12..............");
  await page.getByRole("link", { name: "Play" }).click();
  await sees(page, "Undo");
  await page.getByRole("link", { name: "Solve" }).click();
  await sees(page, "24 solutions.");
  await sees(page, "They are marked");
  const offered = (await page.getByText("They are marked").textContent()).match(/r\dc\d/g);
  assert.deepEqual(await marked(page, "hinted"), offered.sort());
});
