import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { feeReadings } from "../page/match/fees.js";
import { downloaded, launch, press, sees } from "./browser.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const PHONE = { viewport: { width: 360, height: 700 } };
const START = "Confirm the columns and match";
const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const ledger = (page, name) => page.getByRole("region", { name });
const payment = (page, number) => page.getByRole("group", { name: `Payment ${number}`, exact: true });
const isChosen = (page, number) => payment(page, number).getByText("your choice").waitFor();
const csv = async (page) => (await downloaded(page, "CSV")).bytes.toString();

/** The page with two tables read. Their rows are given without headers. */
async function withTables(invoices, payments, options) {
  const page = await visit({ screen: "match" }, options);
  const give = (name, ...lines) => ledger(page, name).getByLabel(/Drop a CSV/).setInputFiles(file("table.csv", lines.join("\n")));
  await give("Open invoices", "Invoice,Customer,Amount", ...invoices);
  await give("Bank statement", "Payer,Reference,Amount", ...payments);
  return page;
}

async function matched(...tables) {
  const page = await withTables(...tables);
  await press(page, START);
  await sees(page, "Sure matches");
  return page;
}

/** Each of these customers has two invoices of one amount, and pays one of them. */
function twins(count, options) {
  const names = ["Alder", "Birch", "Cedar", "Damson", "Fir", "Gorse", "Hazel", "Juniper"].slice(0, count);
  const invoices = names.flatMap((name, at) => [`${name}-1,${name},${100 + at}`, `${name}-2,${name},${100 + at}`]);
  return matched(invoices, names.map((name, at) => `${name},,${100 + at}`), options);
}

test("columns are confirmed, a likely match is settled, and the workbook is read back", async () => {
  const page = await visit({ screen: "match" }, PHONE);
  const [invoices, statement] = [ledger(page, "Open invoices"), ledger(page, "Bank statement")];
  const owed = "Invoice,Customer,X,Y\n<i>A1,Acme,1,100\nA2,Acme,2,100\nA3,Acme,3,30\n";
  await invoices.getByLabel(/Drop a CSV/).setInputFiles(file("owed.csv", owed));
  await statement.getByLabel(/Drop a CSV/).setInputFiles(file("bank.csv", "Payer,Amount\nAcme,100\nAcme,130\n"));
  await sees(page, /owed\.csv.*“Amount”/);
  await invoices.getByRole("combobox", { name: "Amount" }).selectOption({ label: "4 · Y" });
  await press(page, START);
  await sees(page, "Sure matches: 0 / 2");
  await payment(page, 1).getByRole("button", { name: /A2/ }).click();
  await sees(page, "Other payments that changed as a result: 2.");
  assert.match(await payment(page, 2).textContent(), /sure.*<i>A1.*A3/);
  assert.equal(await page.locator("main").evaluate((it) => it.scrollWidth), 360);
  const { name, bytes } = await downloaded(page, "Download the workbook");
  await invoices.getByLabel(/Drop a CSV/).setInputFiles(file(name, bytes));
  await press(page, "Use matches.xlsx, and choose how to read it");
  await sees(page, "your choices were set aside");
  await invoices.getByRole("textbox", { name: "Sheet" }).fill("Matches");
  await page.keyboard.press("Tab");
  await invoices.getByRole("cell", { name: "This match was chosen by hand." }).waitFor();
  await invoices.getByLabel(/Drop a CSV/).setInputFiles(file("owed.csv", owed));
  await sees(page, /owed\.csv.*“Amount”/);
  await invoices.getByRole("combobox", { name: "Amount" }).selectOption({ label: "4 · Y" });
  await sees(page, "Choices of yours that the next match keeps: 1.");
});

test("a double click settles one payment, however slow it is, and that can be undone", async () => {
  const page = await twins(3, PHONE);
  const choice = payment(page, 1).getByRole("button", { name: /Alder-2/ });
  await choice.hover();
  for (const clickCount of [1, 2, 1]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.locator('.results[aria-busy="false"] .payment.settled').waitFor();
  }
  await page.keyboard.press("Escape");
  await sees(page, "Sure matches: 1 / 3");
  await payment(page, 1).getByRole("button", { name: "Undo" }).dblclick();
  await sees(page, "Sure matches: 0 / 3");
  await payment(page, 2).getByRole("button", { name: "Choose invoices…" }).dblclick();
  assert.equal(await page.getByRole("dialog").getByRole("checkbox", { checked: true }).count(), 0);
  assert.ok(await page.getByRole("dialog").isVisible());
});

test("a sure match shows its evidence, and can be rejected and restored", async () => {
  const page = await matched(["INV-1001,Acme,100", "INV-1002,Acme,70"], ["ACME LTD,thanks for inv 1001,100"]);
  assert.match(await payment(page, 1).textContent(), /ACME LTD.*thanks for inv 1001.*INV-1001 Acme named in the reference the payer’s/);
  await press(page, "Reject");
  await sees(page, "Sure matches: 0 / 1");
  assert.match(await csv(page), /left unmatched by hand.*\n.*open.*INV-1001/s);
  await press(page, "Undo");
  await sees(page, "Sure matches: 1 / 1");
});

test("fees have one reading, or all that they may have", () => {
  const readings = {
    "": [""],
    "7.50": ["7.50"],
    "7,50": ["7.50", "7,50"],
    "7,00": ["7.00"],
    "5,15,25": ["5,15,25"],
    "5, 15; €20 – 25": ["5,15,20-25"],
    "7,50; 12,5": ["7.50,12.5", "7,50,12,5"],
    "1,500": ["1500", "1,500"],
    "1.500": ["1500", "1.500"],
    "1.250,50": ["1250.50", "1.250,50"],
    "５、１５": ["5,15"],
    "1 000": [],
    "25-5": [],
    "-5": [],
    "2%": [],
  };
  for (const [typed, meant] of Object.entries(readings)) assert.deepEqual(feeReadings(typed), meant, typed);
});

test("the fee box says what is in force, and asks about a comma", async () => {
  const page = await withTables(["A1,Acme,100.00", "B1,Birch,200.00"], ["Acme,,92.50", "Birch,,150.00"]);
  const fee = page.getByLabel("Bank fees");
  await sees(page, "No fee is allowed for.");
  assert.equal(await fee.getAttribute("placeholder"), null);
  await fee.fill("7,50");
  await press(page, START);
  assert.equal(await page.locator(".results").isVisible(), false);
  assert.equal(await fee.evaluate((it) => it.validationMessage), "What does “7,50” mean?");
  await press(page, "7.50");
  await sees(page, "A payment may be short by a fee of 7.50.");
  await press(page, START);
  await sees(page, "Sure matches: 1 / 2");
  assert.match(await payment(page, 1).textContent(), /sure.*Fee −7\.50/);
});

test("a part payment leaves the rest open for another payment, and is a fee only on request", async () => {
  const page = await matched(["A1,Acme,1000", "B1,Birch,90"], ["Acme,,400", "Birch,,85", "Acme,,250"]);
  const tick = async (number, invoice) => {
    await payment(page, number).getByRole("button", { name: "Choose invoices…" }).click();
    await page.getByRole("dialog").getByLabel(invoice).check();
  };
  await tick(1, /A1/);
  await sees(page, "Stays open 600");
  await press(page, "Take the ticked invoices");
  await isChosen(page, 1);
  assert.match(await csv(page), /,400,0,1,A1,Acme,,400,.*open.*A1,Acme,,600,/s);
  await tick(3, /A1/);
  await sees(page, "Stays open 350");
  await press(page, "Take the ticked invoices");
  await isChosen(page, 3);
  await tick(2, /B1/);
  await page.getByLabel("Book the difference as a fee").check();
  await press(page, "Take the ticked invoices");
  await isChosen(page, 2);
  const { totals } = JSON.parse((await downloaded(page, "JSON")).bytes);
  assert.deepEqual([totals.fees.amount, totals.matched_invoices.amount, totals.open_invoices.amount], ["5", "740", "350"]);
});

test("a part payment goes to the named invoices first, and is booked as the dialog shows", async () => {
  const page = await matched(["A1,Acme,1000", "A2,Acme,300", "A3,Acme,50"], ["Acme,for A3 and A2,200"], PHONE);
  const amounts = (within) => within.locator(".entry").evaluateAll((all) => all.map((it) => `${it.textContent.slice(0, 2)} ${it.lastChild.textContent}`));
  assert.deepEqual(await amounts(payment(page, 1).getByRole("button", { name: /leave 150 open/ })), ["A3 50", "A2 150"]);
  await press(page, "Choose invoices…");
  for (const name of [/A1/, /A2/, /A3/]) await page.getByRole("checkbox", { name }).check();
  assert.deepEqual(await amounts(page.locator(".balance")), ["A3 50", "A2 150", "A1 0", "St 150"]);
  await press(page, "Take the ticked invoices");
  await sees(page, "Sure matches: 1 / 1 (1 by your choice)");
  assert.deepEqual(await amounts(payment(page, 1)), ["A3 50", "A2 150", "St 150"]);
});

test("a refused file changes nothing", async () => {
  const page = await twins(2);
  await payment(page, 1).getByRole("button", { name: /Alder-2/ }).click();
  await isChosen(page, 1);
  const [before, statement] = [await csv(page), ledger(page, "Bank statement")];
  for (const [name, content] of [["scan.pdf", "%PDF-1.4\n"], ["empty.csv", ""], ["letter.txt", "Dear Ann,\nhello\n"]]) {
    await statement.getByLabel(/Drop a CSV/).setInputFiles(file(name, content));
    await sees(page, new RegExp(`^${name}[:,]`));
    await sees(page, "table.csv is still in use.");
    assert.equal(await csv(page), before);
  }
});

test("credit notes alone are never offered as the nearest miss", async () => {
  const page = await matched(["A1,Acme,1000", "CN-2001,Acme,-20", "CN-2002,Birch,-20"], ["Acme,,30", "Birch,CN-2002,30"]);
  assert.match(await payment(page, 1).locator(".choice").textContent(), /CN-2001.*A1.*leave 950 open/);
  assert.equal(await payment(page, 2).locator(".choice").count(), 0);
});

test("a choice far down the list moves nothing, and keeps the focus", async () => {
  const page = await twins(8, PHONE);
  const choice = payment(page, 7).getByRole("button", { name: /Hazel-1/ });
  await choice.focus();
  const tops = () => Promise.all([7, 8].map(async (it) => (await payment(page, it).boundingBox()).y));
  const before = await tops();
  await page.keyboard.press("Enter");
  await isChosen(page, 7);
  (await tops()).forEach((top, at) => assert.ok(Math.abs(top - before[at]) < 2, `${before[at]} became ${top}`));
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await sees(page, "Sure matches: 0 / 8");
});

test("the payer's invoices come first, and the nearest miss takes one click", async () => {
  const page = await matched(["A1,Acme,50", "B1,Birch Ltd,654", "A2,Acme,60", "B2,BIRCH LTD,9000"], ["Birch,,645", "Acme,,115"]);
  await payment(page, 1).getByRole("button", { name: "Choose invoices…" }).click();
  assert.deepEqual(await page.locator(".picker strong").allTextContents(), ["B1", "B2", "A1", "A2"]);
  await page.keyboard.press("Escape");
  await payment(page, 1).getByRole("button", { name: /B1.*leave 9 open/ }).click();
  await isChosen(page, 1);
  await payment(page, 2).getByRole("button", { name: /overpaid by 5/ }).click();
  await isChosen(page, 2);
  const { totals } = JSON.parse((await downloaded(page, "JSON")).bytes);
  assert.deepEqual([totals.fees.amount, totals.overpaid.amount, totals.open_invoices.amount], ["0", "5", "9009"]);
});

test("a long statement is shown bit by bit, and can be searched", async () => {
  const numbers = Array.from({ length: 45 }, (_, at) => 1001 + at);
  const page = await matched(numbers.map((it) => `INV-${it},Acme,${it}`), numbers.map((it) => `Acme,inv ${it},${it}`));
  await press(page, "Show more (5 left)");
  assert.equal(await page.locator(".payment").count(), 45);
  await page.getByLabel("Find a payment").fill("inv-1044");
  assert.deepEqual(await page.locator(".payment h3").allTextContents(), ["Payment 44"]);
});

test("a change of language keeps the matches, the choices and the filter, and translates the reasons", async () => {
  const page = await twins(3);
  await page.getByRole("button", { name: /^To settle/ }).click();
  await payment(page, 2).getByRole("button", { name: /Birch-2/ }).click();
  await isChosen(page, 2);
  await press(page, "中文");
  await sees(page, "其他发票也能对上。");
  await sees(page, "确定的匹配：1 / 3");
  assert.match(await page.getByRole("button", { pressed: true }).textContent(), /^待确认 2/);
  await page.getByRole("group", { name: "第2笔收款" }).getByRole("button", { name: "撤销" }).click();
  await sees(page, "确定的匹配：0 / 3");
});
