// What the tests of the screen to play in share.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { marked, place } from "./browser.js";

export const SUDOKU = { family: "sudoku", puzzle: "123434122.434..1" };
export const NONOGRAM = { family: "nonogram", puzzle: "rows/1 1/5/5/3/1/columns/2/4/4/4/2" };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Waits until the places that have a class are just these. */
export async function hasClass(page, className, names) {
  const wanted = names.split(" ").sort().join(" ");
  const found = async () => (await marked(page, `place.${className}`)).map((label) => label.split(":")[0]).sort().join(" ");
  for (let tries = 0; tries < 300 && (await found()) !== wanted; tries++) await setTimeout(50);
  assert.equal(await found(), wanted);
}

/** What a screen reader says of the places that have a mark. */
export async function entered(page) {
  const labels = await page.locator(".place[role=button]").evaluateAll((all) => all.map((it) => it.getAttribute("aria-label")));
  return labels.filter((label) => !/empty$/.test(label)).sort();
}

export async function keys(page, list) {
  await page.locator('.place[tabindex="0"]').waitFor();
  for (const key of list.split(" ")) await page.keyboard.press(key);
}

/** Turns columns and rows, counted from the middle of the first cell, into points of the screen. */
export async function gridOf(page) {
  const [first, second] = [await place(page, "r1c1").boundingBox(), await place(page, "r1c2").boundingBox()];
  const side = second.x - first.x;
  return ([column, row]) => [first.x + first.width / 2 + column * side, first.y + first.height / 2 + row * side];
}

/** Drags through such points. */
export async function stroke(page, points, { steps = 4, button = "left" } = {}) {
  const at = await gridOf(page);
  await page.mouse.move(...at(points[0]));
  await page.mouse.down({ button });
  for (const point of points.slice(1)) await page.mouse.move(...at(point), { steps });
  await page.mouse.up({ button });
}

/** Moves fingers through some frames, each with a point of the screen for every finger. Only Chromium can. */
export async function touch(page, frames) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  for (const [at, points] of frames.entries()) await send(points.length > (frames[at - 1]?.length ?? 0) ? "touchStart" : "touchMove", points);
  await send("touchEnd", []);
}
