import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { downloaded, launch, press, sees } from "./browser.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const card = (page, name) => page.getByRole("region", { name });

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

test("columns are confirmed, a likely match is settled, and the workbook is read back", async () => {
  const page = await visit({ screen: "match" }, { viewport: { width: 360, height: 700 } });
  const [invoices, statement] = [card(page, "Open invoices"), card(page, "Bank statement")];
  const owed = "Invoice,Customer,X,Y\n<i>A1,Acme,1,100\nA2,Acme,2,100\nA3,Acme,3,30\n";
  await invoices.getByLabel(/Drop a CSV/).setInputFiles(file("owed.csv", owed));
  await statement.getByLabel(/Drop a CSV/).setInputFiles(file("bank.csv", "Payer,Amount\nAcme,100\nAcme,130\n"));
  await sees(page, /owed\.csv.*“Amount”/);
  await invoices.getByRole("combobox", { name: "Amount" }).selectOption({ label: "4 · Y" });
  await press(page, "Confirm the columns and match");
  await sees(page, "Sure matches: 0 / 2");
  await page.getByRole("group", { name: "Payment 1" }).getByRole("button", { name: /A2/ }).click();
  await sees(page, "Sure matches: 2 / 2");
  await sees(page, "<i>A1 (100) + A3 (30).");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const { name, bytes } = await downloaded(page, "Download the workbook");
  await press(page, "Undo");
  await sees(page, "Sure matches: 0 / 2");
  const second = page.getByRole("group", { name: "Payment 2" });
  await second.getByText("Choose other invoices").click();
  await second.getByLabel(/A2/).check();
  await press(page, "Take the ticked invoices");
  await sees(page, "A2 (100), overpaid by 30.");
  await invoices.getByLabel(/Drop a CSV/).setInputFiles(file(name, bytes));
  await invoices.getByRole("textbox", { name: "Sheet" }).fill("Matches");
  await page.keyboard.press("Tab");
  await invoices.getByRole("cell", { name: "This match was chosen by hand." }).waitFor();
});
