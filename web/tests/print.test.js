import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, test } from "node:test";
import { downloaded, launch, press, sees } from "./browser.js";
import { fontWith } from "./font.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const part = (page, number) => page.getByRole("group", { name: `Part ${number}` });
const SMALL = { kind: '{"family":"sudoku","variant":[]}', size: "4", grade: "easy", count: "1" };

/** The screen, in a browser that has stored this booklet. */
async function stored(booklet, options) {
  const page = await visit({ screen: "match" }, options);
  const text = JSON.stringify({ title: "", paper: "a4", hasKey: true, seed: 1, ...booklet });
  await page.evaluate((it) => localStorage.setItem("puzzlesat.1.booklet", it), text);
  await page.getByRole("link", { name: "Print" }).click();
  return page;
}

async function chooseKind(page, number, title) {
  await part(page, number).getByRole("button", { name: /^Puzzle: / }).click();
  await press(page, title);
}

/** The text of the pages, once they are up to date and have `hasText`. */
const previewed = (page, hasText) => page.locator('.preview[aria-busy="false"]', { hasText }).textContent();

test("a booklet is composed, previewed and downloaded", async () => {
  const page = await visit({ screen: "print" });
  await page.getByLabel("Title").fill("<b>Week 1</b>");
  await press(page, "Add a part");
  await chooseKind(page, 3, "Masyu");
  await part(page, 3).getByRole("combobox", { name: "Size", exact: true }).selectOption("5");
  await part(page, 3).getByLabel("How many").fill("1");
  const text = await previewed(page, "Masyu");
  assert.ok(text.includes("<b>Week 1</b>") && text.includes("Puzzle 9") && !text.includes("Puzzle 10"));
  const { name, bytes } = await downloaded(page, "Download PDF");
  assert.deepEqual([name, bytes.toString("latin1", 0, 4)], ["booklet.pdf", "%PDF"]);
  await page.reload();
  assert.equal(await previewed(page, "Masyu"), text);
});

test("coin problems are offered in a currency, and up to an amount", async () => {
  const page = await stored({ parts: [SMALL] });
  await chooseKind(page, 1, "Coin problems");
  await part(page, 1).getByLabel("Currency").selectOption("GBP");
  await part(page, 1).getByLabel("Task").selectOption("How many ways?");
  await part(page, 1).getByLabel("Greatest amount").fill("900");
  await sees(page, /In part 1: .* give an amount from 0.03 to 40.00/);
  await part(page, 1).getByLabel("Greatest amount").fill("0.09");
  assert.match(await previewed(page, /ways/), /Puzzle 1easy [\d.]+Make [3-9]p/);
});

test("a Sudoku's givens can be symmetric, or minimal at the sizes that allow it", async () => {
  const page = await stored({ hasKey: false, parts: [{ ...SMALL, size: "6" }] });
  const givens = part(page, 1).getByRole("combobox", { name: "Givens" });
  await givens.selectOption("mirrored left to right");
  await previewed(page, /Puzzle 1/);
  const digits = await page.locator(".preview text").evaluateAll((all) => all.map((it) => [it.textContent, it.getBoundingClientRect().toJSON()]));
  const own = digits.slice(digits.findIndex(([text]) => text === "Puzzle 1")).filter(([text]) => /^\d$/.test(text));
  const rows = [...new Set(own.map(([, box]) => box.y))].map((y) => own.filter(([, box]) => box.y === y));
  const middles = rows.map((row) => row.reduce((sum, [, box]) => sum + box.x, 0) / row.length);
  assert.ok(rows.length > 3 && Math.max(...middles) - Math.min(...middles) < 2, middles.join());
  await givens.selectOption("minimal");
  assert.deepEqual(await part(page, 1).getByLabel("Rising to size").locator("option").evaluateAll((all) => all.map((it) => it.value)), ["", "9"]);
});

test("a book has an author, a trim size, and parts with their own headings, sizes and order", async () => {
  const page = await stored({ parts: [{ ...SMALL, count: "2" }, { ...SMALL, kind: '{"family":"kenken"}' }] });
  await page.getByLabel("Author").fill("Ada");
  await page.getByLabel("Style").selectOption("book");
  await page.getByLabel("Paper").selectOption("other");
  await page.getByLabel("Width").fill("17");
  await sees(page, "Width: give a number in the range 100–1000.");
  await page.getByLabel("Width").fill("127");
  await part(page, 1).getByText("More for this part").click();
  await part(page, 1).getByLabel("Heading").fill("Warm-up");
  await part(page, 1).getByLabel("Rising to size").selectOption("6");
  await part(page, 1).getByLabel("Puzzles on a page").selectOption("1");
  await press(page, "Move part 2 up");
  const text = await previewed(page, /Ada.*Contents.*KenKen.*Warm-up/);
  assert.ok(text.includes("1 to 6"), text);
  assert.match(await page.locator(".preview svg").first().getAttribute("viewBox"), /^0 0 360 68/);
  await page.reload();
  assert.equal(await previewed(page, /Ada/), text);
  assert.equal(await page.getByLabel("Width").inputValue(), "127");
});

test("one's own puzzles are pasted, their flaws are told in either language, and removing them can be undone", async () => {
  const page = await stored({ parts: [SMALL] }, { viewport: { width: 360, height: 700 } });
  await press(page, "Add your own puzzles");
  await press(page, "Add your own puzzles");
  await part(page, 3).getByLabel("Your puzzles").fill("12.43.1..1.343.1");
  await part(page, 3).getByLabel(/drop a text file/).setInputFiles(file("more.txt", "1..............."));
  await sees(page, "In part 3: line 3: this puzzle has several solutions, as its key says.");
  await previewed(page, /Puzzle 3/);
  assert.equal(await page.locator("main").evaluate((it) => it.scrollWidth), 360);
  await press(page, "Remove part 3");
  await press(page, "中文");
  await press(page, "恢复删除的部分");
  await sees(page, "第3部分：第3行：这道题有多个解，答案页已注明。");
});

test("one's own puzzle keeps its words, and the warning about them stays on the screen", async () => {
  const input = 'variant 4x4; givens .2.43....1....2.; title "Mine"; author "Ann"; rules "My rule words"; end';
  const page = await stored({ parts: [{ ...SMALL, kind: '{"family":"sudoku"}', input }] });
  const text = await previewed(page, /My rule words.*Fill the grid.*Mine · by Ann.*Solutions/);
  assert.doesNotMatch(text, /ignores/);
  await sees(page, /In part 1: .*ignores the puzzle's rule text/);
});

test("a pasted puzzle with a rule that was not read is printed only on request", async () => {
  const page = await stored({ parts: [{ ...SMALL, kind: '{"family":"sudoku"}', input: "Anti-knight Sudoku\n12.43.1..1.343.1" }] });
  await sees(page, /In part 1: .*Anti-knight/);
  assert.ok(await page.getByRole("button", { name: "Download PDF" }).isDisabled());
  await press(page, "Go on with the rules that were read");
  await previewed(page, /Puzzle 1/);
});

test("a booklet of the first release opens whole, and a second tab overwrites nothing", async () => {
  const { localStorage: saved } = JSON.parse(await readFile(new URL("stored/version-1.json", import.meta.url)));
  const old = JSON.parse(saved["puzzlesat.1.booklet"]);
  const page = await stored(old);
  assert.doesNotMatch(await previewed(page, /Week 1.*KenKen.*Puzzle 11/), /Solutions/);
  const kept = JSON.parse(await page.evaluate(() => localStorage.getItem("puzzlesat.1.booklet")));
  assert.equal(JSON.stringify(kept, [...Object.keys(old), ...Object.keys(SMALL)]), JSON.stringify(old));
  for (const number of [3, 2]) await press(page, `Remove part ${number}`);
  const [other] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
  await other.getByLabel("Author").fill("Ada");
  await previewed(page, /Ada/);
  assert.equal(await page.getByLabel("Author").inputValue(), "Ada");
});

test("a Chinese title breaks between words, and never after an opening bracket", async () => {
  const page = await stored({ title: "小学生快乐数学思维训练（上册）", style: "book", parts: [SMALL] });
  await previewed(page, /上册/);
  const lines = await page.locator(".preview svg").first().locator("text").allTextContents();
  assert.ok(lines.length > 1 && lines.join("") === "小学生快乐数学思维训练（上册）", lines.join("|"));
  for (const word of ["小学", "快乐", "数学", "思维", "训练", "（上册）"]) assert.ok(lines.some((it) => it.includes(word)), lines.join("|"));
});

test("a refused font can be tried again, and one that works is remembered until it is forgotten", async () => {
  const page = await stored({ title: "\u{10fffd}", parts: [SMALL] });
  const give = (name, content) => page.getByLabel(/Drop a \.ttf/).setInputFiles(file(name, content));
  await give("my notes.ttf", "text");
  await sees(page, /my notes\.ttf: this is not a TrueType/i);
  await give("other.ttf", fontWith(0x10fffc));
  await sees(page, "other.ttf lacks them too.");
  await give("right.ttf", fontWith(0x10fffd));
  await sees(page, "This browser keeps your font right.ttf.");
  await page.reload();
  await sees(page, "This browser keeps your font right.ttf.");
  assert.equal((await downloaded(page, "Download PDF")).name, "booklet.pdf");
  await press(page, "Forget it");
  await sees(page, /Our font lacks/);
  await page.reload();
  await sees(page, /Our font lacks/);
});

test("the fonts and the workbook code are not loaded for a game", async () => {
  const page = await visit();
  await page.getByRole("button", { name: "Undo" }).waitFor();
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name));
  assert.deepEqual(loaded.filter((name) => name.includes("documents")), []);
  assert.equal(loaded.some((name) => name.endsWith("puzzles_bg.wasm")), process.env.PAGE === "static");
});

test("a booklet that the browser refuses to store is kept for the visit, with a warning", async () => {
  const page = await visit({ screen: "print" });
  await page.getByLabel("Title", { exact: true }).waitFor();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await page.getByLabel("Title", { exact: true }).fill("Week 3");
  await sees(page, "refuses to store");
  await press(page, "中文");
  assert.equal(await page.getByLabel("标题", { exact: true }).inputValue(), "Week 3");
});
