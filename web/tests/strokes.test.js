import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { drag, launch, place, press, sees, shows } from "./browser.js";
import { NONOGRAM, entered, hasClass, keys, stroke } from "./playing.js";

const { visit, close, errors } = await launch();
after(close);
afterEach(() => assert.deepEqual(errors.splice(0), []));

const MASYU = { family: "masyu", puzzle: "https://puzz.link/p?mashu/4/4/109300" };
const HASHI = { family: "hashi", puzzle: ". . 1 . ./. . . . ./1 . . . 2/. . . . ./. . 2 . 2" };
const lines = (names) => names.split(" ").map((name) => `${name}: one line`);

test("shading keeps to its row, skips nothing, and retracts", async () => {
  const page = await visit(NONOGRAM);
  await stroke(page, [[0, 1], [2, 1.2], [4, 2], [2, 1.9]], { steps: 1 });
  assert.deepEqual(await entered(page), ["r2c1: filled", "r2c2: filled", "r2c3: filled"]);
  await stroke(page, [[1, 0], [1, 2]], { button: "right" });
  assert.deepEqual(await entered(page), ["r1c2: crossed out", "r2c1: filled", "r2c2: filled", "r2c3: filled", "r3c2: crossed out"]);
  await stroke(page, [[1, 3], [1, 4]], { button: "right" });
  await stroke(page, [[1, 3], [1, 4]], { button: "right" });
  await shows(page, "r5c2: empty");
});

test("a drag extends a run that it starts on, clears one that it stays on, and lays no row of stars", async () => {
  const page = await visit(NONOGRAM);
  await drag(page, ["r2c1", "r2c2"]);
  await drag(page, ["r2c2", "r2c4"]);
  await drag(page, ["r2c1", "r2c2"]);
  assert.deepEqual(await entered(page), ["r2c3: filled", "r2c4: filled"]);
  const stars = await visit({ family: "starbattle", puzzle: "AABB/AABB/CCDD/CCDD" });
  await drag(stars, ["r1c1", "r1c2"]);
  assert.deepEqual(await entered(stars), ["r1c1: crossed out", "r1c2: crossed out"]);
});

test("a line forgives drift, retracts, and goes on from one that is drawn", async () => {
  const page = await visit(MASYU);
  await stroke(page, [[0, 1], [0.5, 1.35], [1.5, 0.65], [3, 1.3], [2, 1]]);
  assert.deepEqual(await entered(page), lines("r2c1-r2c2 r2c2-r2c3"));
  await stroke(page, [[1.5, 1], [2, 1], [2, 2]]);
  assert.deepEqual(await entered(page), lines("r2c1-r2c2 r2c2-r2c3 r2c3-r3c3"));
  await stroke(page, [[0, 1], [2, 1]]);
  assert.deepEqual(await entered(page), lines("r2c3-r3c3"));
});

test("a loop is drawn in one stroke, which one undo takes back", async () => {
  const page = await visit({ family: "slitherlink", puzzle: "3 3/. ." });
  await stroke(page, [[-0.5, -0.5], [1.5, -0.5], [1.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]]);
  await sees(page, /Solved in/);
  await press(page, "Undo");
  assert.deepEqual(await entered(page), []);
});

test("a bridge passes the place of another, is doubled, and its conflicts are marked", async () => {
  const page = await visit(HASHI);
  await stroke(page, [[0, 2], [2, 2.3], [4, 2], [4, 2.8]]);
  assert.deepEqual(await entered(page), lines("r3c1-r3c5"));
  await stroke(page, [[2, 0], [2, 4]]);
  await sees(page, "Two bridges cross at r3c3.");
  await hasClass(page, "wrong", "r1c3-r5c3 r3c1-r3c5");
  await press(page, "Undo");
  await stroke(page, [[4, 2], [0, 2]]);
  await shows(page, "r3c1-r3c5: two lines");
  await sees(page, "The island at r3c1 has 2 bridges, but needs 1.");
});

test("a Yajilin takes shading and lines", async () => {
  const page = await visit({ family: "yajilin", puzzle: "2v . . . ./. 0> . . 1^/. . . . 0</. . . . ./. . . . ." });
  await place(page, "r4c2").click();
  await drag(page, ["r5c2", "r5c3"]);
  await press(page, "filled: crossed out");
  await drag(page, ["r3c2", "r3c3"]);
  assert.deepEqual(await entered(page), ["r3c2: crossed out", "r3c3: crossed out", "r4c2: filled", "r5c2-r5c3: one line"]);
});

test("a finished clue fades, and a lamp lights its cells", async () => {
  const page = await visit(NONOGRAM);
  await drag(page, ["r2c1", "r2c5"]);
  await page.locator("text.finished").waitFor();
  assert.deepEqual(await page.locator("text.finished").allTextContents(), ["5"]);
  const akari = await visit({ family: "akari", puzzle: ". . ./. 1 ./. . ." });
  await place(akari, "r1c1").click();
  await akari.locator('rect[fill="#fff6cf"]').nth(4).waitFor();
});

test("a trial looks different, outlasts a reload, and is thrown away or kept", async () => {
  const page = await visit(NONOGRAM);
  await drag(page, ["r2c1", "r2c2"]);
  await press(page, "Start a trial");
  await place(page, "r2c1").click();
  await drag(page, ["r3c1", "r3c2"]);
  await page.reload();
  await shows(page, "r2c1: crossed out");
  assert.equal(await page.locator(".trial").count(), 3);
  await press(page, "Throw it away");
  assert.deepEqual(await entered(page), ["r2c1: filled", "r2c2: filled"]);
  await keys(page, "Control+z");
  await press(page, "Keep it");
  assert.deepEqual([(await entered(page)).length, await page.locator(".trial").count()], [4, 0]);
});

test("a matchstick is dragged, and a screen reader knows where the sticks are", async () => {
  const page = await visit({ family: "matchstick", puzzle: "6+4=4" });
  await shows(page, "s1-4: stick");
  await drag(page, ["s1-4", "s1-2"]);
  await shows(page, "s1-4: empty");
  await press(page, "中文");
  await sees(page, "左边是13，右边却是4。");
  await drag(page, ["s1-3", "s1-4"]);
  await sees(page, "完成");
});

test("a tap aims at a corner, and a drag mirrors its triangle round a turn", async () => {
  const page = await visit({ family: "shakashaka", puzzle: ". . . 2 ./X . . . ./. . . . ./. . X X 1/. . 1 . ." });
  await stroke(page, [[0.8, -0.2], [2, 0], [2, 1], [1, 1]]);
  assert.deepEqual(await entered(page), ["r1c2: ◤", "r1c3: ◥", "r2c2: ◣", "r2c3: ◢"]);
  await stroke(page, [[2.2, 1.2]]);
  await stroke(page, [[1.2, 0.8]]);
  await stroke(page, [[0, 0]], { button: "right" });
  await keys(page, "ArrowRight 4");
  assert.deepEqual(await entered(page), ["r1c1: crossed out", "r1c2: ◢", "r1c3: ◥", "r2c2: ◥"]);
});

test("diagonals are drawn from corner to corner, tapped in turn, or typed", async () => {
  const page = await visit({ family: "slant", puzzle: "1 . . . ./. . 4 . 0/2 . 2 . ./. . . 2 2/0 . . . ." });
  await stroke(page, [[-0.45, -0.45], [1.5, 1.5], [2.5, 0.5]]);
  assert.deepEqual(await entered(page), ["r1c1: ╲", "r2c2: ╲", "r2c3: ╱"]);
  await stroke(page, [[0, 0]]);
  await keys(page, "ArrowRight Backslash");
  assert.deepEqual(await entered(page), ["r1c1: ╱", "r1c2: ╲", "r2c2: ╲", "r2c3: ╱"]);
});

test("letters are typed as themselves or as digits, and a cell is marked as empty", async () => {
  const page = await visit({ family: "easyasabc", puzzle: "https://puzz.link/p?easyasabc/4/4/3/h3h3j1h3g1" });
  await stroke(page, [[0, 0]]);
  await keys(page, "b ArrowRight 1 ArrowRight Shift+C ArrowRight Minus");
  assert.deepEqual(await entered(page), ["r1c1: B", "r1c2: A", "r1c3: empty, Corner C", "r1c4: X"]);
});
