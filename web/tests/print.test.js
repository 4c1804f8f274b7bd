import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { downloaded, launch, press, sees } from "./browser.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

test("a booklet is composed, previewed and downloaded", async () => {
  const page = await visit({ screen: "print" });
  await page.getByLabel("Title").fill("<b>Week 1</b>");
  await press(page, "Add a part");
  const part = page.getByRole("group", { name: "Part 3" });
  await part.getByRole("button", { name: /^Puzzle: / }).click();
  await press(page, "Masyu");
  await part.getByLabel("Size").selectOption("5");
  await part.getByLabel("How many").fill("1");
  await page.locator('.preview[aria-busy="false"]', { hasText: "Masyu" }).waitFor();
  const text = await page.locator(".preview").textContent();
  assert.ok(text.includes("<b>Week 1</b>") && text.includes("Puzzle 9") && !text.includes("Puzzle 10"));
  const { name, bytes } = await downloaded(page, "Download PDF");
  assert.deepEqual([name, bytes.toString("latin1", 0, 4)], ["booklet.pdf", "%PDF"]);
  await page.reload();
  await page.locator('.preview[aria-busy="false"]').waitFor();
  assert.equal(await page.locator(".preview").textContent(), text);
});

test("a character that no font has leads to a question, and a file that is no font is named", async () => {
  const page = await visit({ screen: "print" });
  await page.getByLabel("Title").fill("\u{10fffd}");
  await sees(page, /Our font lacks/);
  await page.getByLabel(/Drop a \.ttf/).setInputFiles(file("notes.ttf", "text"));
  await sees(page, /notes\.ttf: this is not a TrueType/);
});

test("the fonts and the workbook code are not loaded for a game", async () => {
  const page = await visit();
  await sees(page, "Undo");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name));
  assert.deepEqual(loaded.filter((name) => name.includes("documents")), []);
  assert.equal(loaded.some((name) => name.endsWith("puzzles_bg.wasm")), process.env.PAGE === "static");
});
