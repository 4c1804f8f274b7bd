// stored/version-1.json is what the page of commit eb179b7 saved in a browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, test } from "node:test";
import { launch, place, sees } from "./browser.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const { addresses, localStorage: stored } = JSON.parse(await readFile(new URL("stored/version-1.json", import.meta.url)));
const [games, draft, booklet] = ["games", "draft", "booklet"].map((part) => JSON.parse(stored[`puzzlesat.1.${part}`]));

async function returning(address) {
  const page = await visit({ screen: "match" });
  await page.evaluate((all) => Object.entries(all).forEach((it) => localStorage.setItem(...it)), stored);
  await page.evaluate((it) => history.replaceState(null, "", it), address);
  await page.reload();
  return page;
}

test("every game of version 1 opens from its address, with its entries, pencil marks, notes and time", async () => {
  const page = await returning("#v=1&screen=play");
  await page.getByRole("button", { name: "我的题目" }).click();
  assert.equal(await page.locator(".games li").count(), games.length);
  await page.keyboard.press("Escape");
  for (const [at, { position, seconds }] of games.toReversed().entries()) {
    await page.locator(".board svg").evaluate((it) => it.remove());
    await page.evaluate((it) => (location.hash = it), addresses[at]);
    await page.locator(".board svg").waitFor();
    const { marks, pencil, noted } = position;
    // A bridge that a hint told to be single was a note.
    const entries = [...Object.keys(marks), ...noted.filter((it) => it.includes("=")).map((it) => it.split("=")[0])];
    assert.equal(await page.locator(".entry").count(), new Set(entries).size, addresses[at]);
    const pencilled = Object.entries(pencil).flatMap(([name, labels]) => labels.map((label) => [name, label]));
    const struck = noted.filter((it) => /^r\d+c\d+-\d+$/.test(it)).map((it) => it.split("-"));
    for (const [name, label] of [...pencilled, ...struck].filter(([name]) => !(name in marks))) {
      assert.match(await place(page, name).getAttribute("aria-label"), new RegExp(`, .* ${label}`));
    }
    const [minutes, rest] = (await page.getByRole("timer").textContent()).split(":").map(Number);
    assert.ok(60 * minutes + rest >= seconds);
  }
  assert.equal(await page.getByLabel("提醒冲突").isChecked(), false);
});

test("its draft and its booklet open", async () => {
  const page = await returning("#v=1&screen=solve");
  await page.waitForFunction((text) => [...document.querySelectorAll("textarea")].some((it) => it.value === text), draft.text);
  await page.getByRole("link", { name: "打印" }).click();
  await sees(page, /^共\d+页/);
  const values = await page.locator("main input").evaluateAll((all) => all.map((it) => it.value));
  assert.ok(values.includes(booklet.title));
  assert.deepEqual(await page.locator("button.kind").allTextContents(), ["数独", "聪明格", "火柴棒等式"]);
});
