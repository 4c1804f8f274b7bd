// The verdicts, notes, exports and drafts of the screen Solve. Its tools are tested in tools.test.js.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { downloaded, launch, marked, press, sees } from "./browser.js";
import { halos, keys, settled, source, stroke, take, text } from "./setter.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const solve = (family, puzzle, options) => visit({ screen: "solve", family, puzzle }, options);
const link = (page) => page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
const given = (value) => ({ value, given: true });
const DRAWN = JSON.stringify({
  size: 4,
  title: "Rise",
  author: "Ann",
  ruleset: "Digits rise along the grey line.",
  grid: [[given(1), {}, {}, given(4)], [{}, given(4), {}, {}], [given(2), {}, {}, given(3)], [{}, given(3), {}, {}]],
  line: [{ lines: [["R2C3", "R2C4"]], outlineC: "#CFCFCF", width: 0.25 }],
});

test("each change of a puzzle gets a verdict, and its reasons are marked", async () => {
  const page = await solve("sudoku", "11.....22.......");
  await sees(page, "The 2 marked clues clash.");
  assert.deepEqual(await halos(page, "clashing"), ["r1c1", "r1c2"]);
  await source(page).fill("12..............");
  await sees(page, "24 solutions.");
  assert.deepEqual(await halos(page, "suggested"), []);
  await page.getByText("Clues that would leave one solution").click();
  await page.locator(".halo.suggested").first().waitFor();
  const offered = (await page.locator(".message details").textContent()).match(/r\dc\d/g);
  assert.deepEqual(await halos(page, "suggested"), offered.sort());
  await press(page, "Add these clues");
  await sees(page, "Exactly one solution.");
  await source(page).fill("https://puzz.link/p?slither/4/4/g22i1223i32g");
  await page.getByRole("button", { name: "Puzzle: Slitherlink" }).waitFor();
  await press(page, "Play this puzzle");
  await page.getByRole("heading", { name: "Slitherlink", level: 1 }).waitFor();
});

test("every repeated given is marked with the edit, before any verdict", async () => {
  const page = await solve("sudoku", "1......22.......");
  await stroke(page, "r1c2");
  await keys(page, "1");
  await stroke(page, "r3c4");
  await keys(page, "2");
  await settled(page);
  assert.deepEqual((await marked(page)).map((it) => it.slice(0, 4)), ["r1c1", "r1c2", "r2c4", "r3c1", "r3c4"]);
});

test("givens, forced values and candidates look different, and solutions are shown in turn", async () => {
  const page = await solve("sudoku", "123.............");
  await page.getByLabel("Candidates").check();
  await sees(page, "Givens are black");
  const looks = await page.locator(".board text").evaluateAll((all) => all.map((it) => it.getAttribute("fill")));
  assert.equal(new Set([looks[0], looks[3], looks[4]]).size, 3);
  await press(page, "Show solution 1");
  await page.waitForFunction(() => document.querySelector(".board").textContent.length === 16);
});

test("redundant clues are marked on request, on the clues and in the list", async () => {
  const page = await solve("sudoku", "variant 4x4; givens .2.43....1....2.; thermo r1c1 r1c2; end");
  await sees(page, /^Rated/);
  assert.deepEqual(await halos(page, "spare"), []);
  await page.getByLabel("Mark redundant clues").check();
  await sees(page, "Any one of the marked clues can go");
  assert.ok((await halos(page, "spare")).includes("r1c1 r1c2"));
  assert.doesNotMatch(await page.locator(".findings").innerText(), /r\dc\d/);
  assert.match(await page.getByRole("listitem").filter({ hasText: "Thermo" }).innerText(), /redundant/);
});

test("a sketch is finished, and keeps its clues and its title", async () => {
  for (const [family, puzzle, kept] of [
    ["sudoku", 'variant 4x4; thermo r1c1 r1c2; title "Mine"; end', /thermo r1c1 r1c2\/title "Mine"/],
    ["slitherlink", "# title: Mine\n3 . . .\n. . . .\n. . . .\n. . . .", /^# title: "Mine"\/3 /],
  ]) {
    const page = await solve(family, puzzle);
    await sees(page, "Clues that would leave one solution");
    await press(page, "Finish this sketch");
    await sees(page, "Exactly one solution.");
    assert.match(await text(page), kept);
  }
});

test("a sketch with a drawing is finished once the user has gone on", async () => {
  const page = await solve("sudoku", 'variant 4x4; drawing circle {"cells":["R1C1"]}; end');
  await press(page, "Go on with the rules that were read");
  await sees(page, "Clues that would leave one solution");
  await press(page, "Finish this sketch");
  await sees(page, "Exactly one solution.");
  assert.match(await text(page), /drawing circle/);
});

test("what is not used is told, and the choice to go on holds through edits and a reload", async () => {
  const page = await solve("sudoku", DRAWN);
  await sees(page, /This result ignores the link's rule text .* and drawings \(1 line\)/);
  await source(page).fill("Anti-knight Sudoku\n.2.43....1....2.");
  await sees(page, /speaks of the rule anti-knight, which this puzzle lacks\./);
  await press(page, "Go on with the rules that were read");
  await sees(page, "Exactly one solution.");
  await stroke(page, "r1c1");
  await keys(page, "2");
  await sees(page, "No solution.");
  await page.reload();
  await sees(page, "No solution.");
  await sees(page, /was left out/);
});

test("a link's words and drawings survive an edit, can be changed, and are in every export", async () => {
  const page = await solve("sudoku", DRAWN);
  await stroke(page, "r1c1");
  await keys(page, "Delete");
  await page.getByLabel("Title").fill("升，降 #1");
  await page.getByLabel("Title").fill("Rise; fall #1");
  await take(page, "Plain line");
  await stroke(page, "r2c4 r3c4");
  await press(page, "SudokuPad");
  const again = await solve("sudoku", await link(page));
  await again.getByRole("button", { name: "Plain line (r2c3…r3c4)", exact: true }).waitFor();
  const words = await Promise.all(["Title", "Author", "Rules in your own words"].map((it) => again.getByLabel(it).inputValue()));
  assert.deepEqual(words, ["Rise; fall #1", "Ann", "Digits rise along the grey line."]);
  const picture = String((await downloaded(page, "SVG")).bytes);
  for (const part of [">Rise; fall #1<", ">by Ann<", ">Digits rise along the grey line.<", "#cfcfcf"]) assert.ok(picture.includes(part), part);
  assert.doesNotMatch(picture, /Name:/);
});

test("a pencil puzzle is exported as links, pictures and a certificate", async () => {
  const page = await solve("slitherlink", ". 2 2 ./. . 1 2/2 3 . ./. 3 2 .");
  await page.getByLabel("Title").fill("Loop");
  await press(page, "puzz.link");
  assert.equal(await link(page), "https://puzz.link/p?slither/4/4/g22i1223i32g");
  await sees(page, "no place for a title");
  for (const [label, name, content] of [
    ["SVG", "slitherlink.svg", /^<svg.*>Loop<.*one loop/s],
    ["PDF", "slitherlink.pdf", /^%PDF.*\/Title \(Loop\)/s],
    ["Certificate", "certificate.zip", /^PK/],
  ]) {
    const file = await downloaded(page, label);
    assert.equal(file.name, name);
    assert.match(file.bytes.toString("latin1"), content);
  }
  await sees(page, "the number of solutions is 1.");
});

test("a puzzle's own words stay text", async () => {
  const page = await solve("change", "# target: 5\nname,amount\n<img src=x>,5\nother,7");
  await sees(page, "Exactly one solution.");
  assert.match(await page.locator(".board").textContent(), /<img src=x>/);
  await source(page).fill("https://puzz.link/p?slither/4/4/g22i1223i32g");
  await page.getByLabel("Title").fill("<img src=x>");
  await page.getByRole("heading", { name: "<img src=x>" }).waitFor();
  assert.equal(await page.locator("main img").count(), 0);
});

test("cancelled work says so and can be tried again, and the next request is answered", async () => {
  const page = await solve("queens", "30");
  await sees(page, "At least");
  await press(page, "Count them all");
  await sees(page, "Counting…");
  await press(page, "Cancel");
  await sees(page, "Cancelled.");
  await sees(page, "At least");
  await press(page, "Try again");
  await sees(page, "Counting…");
  await source(page).fill("3");
  await sees(page, "No solution.");
});

test("a draft and its history outlast a reload, a change of language and a game", async () => {
  const page = await solve("slitherlink", ". ./. .");
  for (const [cell, key] of [["r1c1", "3"], ["r2c2", "2"]]) await stroke(page, cell).then(() => keys(page, key));
  await page.getByRole("checkbox", { name: "Number 3 (r1c1)" }).uncheck();
  assert.equal(await text(page), ". ./. 2");
  await page.reload();
  await press(page, "中文");
  await page.getByRole("link", { name: "玩" }).click();
  await press(page, "English");
  await page.getByRole("link", { name: "Solve" }).click();
  await page.getByRole("checkbox", { name: "Number 3 (r1c1)", checked: false }).waitFor();
  for (const expected of ["3 ./. 2", "3 ./. ."]) {
    await press(page, "Undo");
    assert.equal(await text(page), expected);
  }
  await page.reload();
  await press(page, "Redo");
  assert.equal(await text(page), "3 ./. 2");
});

test("two tabs that change one draft both keep their work", async () => {
  const first = await solve("slitherlink", ". ./. .");
  await stroke(first, "r1c1").then(() => keys(first, "3"));
  await settled(first);
  const [second] = await Promise.all([first.waitForEvent("popup"), first.evaluate(() => void open(location.href))]);
  await stroke(second, "r1c2").then(() => keys(second, "2"));
  await settled(second);
  await first.reload();
  await settled(first);
  assert.ok(await first.getByRole("button", { name: "Undo" }).isEnabled());
  await stroke(first, "r2c2").then(() => keys(first, "1"));
  assert.equal(await text(first), "3 ./. 1");
  await second.reload();
  assert.equal(await text(second), "3 2/. .");
  await second.close();
  await press(first, "Drafts");
  await first.getByRole("dialog").getByRole("button", { name: /^Slitherlink/ }).nth(1).click();
  assert.equal(await text(first), "3 2/. .");
  await press(first, "Undo");
  assert.equal(await text(first), "3 ./. .");
});

test("the draft of version 1 opens, and stays when another is begun", async () => {
  const page = await visit({ screen: "match" });
  await page.evaluate(() => localStorage.setItem("puzzlesat.1.draft", '{"family":"masyu","text":"W ./. ."}'));
  await page.reload();
  await page.getByRole("link", { name: "Solve" }).click();
  assert.equal(await text(page), "W ./. .");
  await press(page, "New");
  await page.getByLabel("Size").fill("3x2");
  await press(page, "Blank grid");
  await stroke(page, "r2c3");
  assert.equal(await text(page), ". . ./. . W");
  await press(page, "Drafts");
  await page.getByRole("dialog").getByRole("button", { name: /^Masyu/ }).nth(1).click();
  assert.equal(await text(page), "W ./. .");
});

test("a setter's words stay even where they are the usual ones", async () => {
  const page = await solve("sudoku", "1...............");
  await page.locator("textarea.prose").fill("Normal sudoku rules apply.");
  await page.getByLabel("Author").fill("Anonymous");
  await settled(page);
  await page.reload();
  await settled(page);
  assert.deepEqual([await page.locator("textarea.prose").inputValue(), await page.getByLabel("Author").inputValue()], ["Normal sudoku rules apply.", "Anonymous"]);
});

test("a link that is pasted over all of the text starts a draft of its own", async () => {
  const page = await solve("slitherlink", ". ./. .");
  await stroke(page, "r1c1").then(() => keys(page, "3"));
  await settled(page);
  await source(page).fill("https://puzz.link/p?masyu/3/3/900");
  await page.getByRole("button", { name: "Puzzle: Masyu" }).waitFor();
  await press(page, "Drafts");
  await page.getByRole("dialog").getByRole("button", { name: /^Slitherlink/ }).click();
  assert.equal(await text(page), "3 ./. .");
});

test("a setter's own colours and words stop no verdict, but those of a pasted puzzle do", async () => {
  const page = await solve("sudoku", "12..............");
  await take(page, "Cell colour");
  await stroke(page, "r3c3");
  await page.locator("textarea.prose").fill("Have fun!");
  const written = await text(page);
  assert.match(written, /Have fun!/);
  await sees(page, "Clues that would leave one solution");
  await sees(page, "Your drawings and words are not read as rules.");
  assert.doesNotMatch(await page.locator(".findings").innerText(), /ignores|Go on/);
  await source(page).fill((await source(page).inputValue()).replace("fun", "more fun"));
  await sees(page, "that may be rules");
  await take(page, "Number");
  await stroke(page, "r4c4").then(() => keys(page, "1"));
  await settled(page);
  await sees(page, "that may be rules");
});

test("another kind starts blank or with its example, unless the text suits it", async () => {
  const page = await solve("sudoku", "variant 4x4; thermo r1c1 r1c2; end");
  await settled(page);
  await source(page).press("End");
  await source(page).press("Space");
  await press(page, "Puzzle: Sudoku");
  await press(page, "Masyu");
  assert.match(await text(page), /^[. /]+$/);
  let current = "Masyu";
  for (const kind of ["Matchstick equations", "Find the total"]) {
    await press(page, `Puzzle: ${current}`);
    await press(page, (current = kind));
    assert.match(await text(page), /\d/);
    await page.locator(".findings strong").waitFor();
    assert.equal(await page.getByRole("toolbar").count(), 0);
  }
});

test("a blank grid that further clues may make solvable is not called hopeless", async () => {
  for (const family of ["nurikabe", "numberlink"]) await sees(await solve(family, ". . ./. . ./. . ."), "further clues may give it one");
});
