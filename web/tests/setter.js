// What a setter does on the screen Solve.

/** It waits until every edit has been made and drawn. */
export const settled = (page) => page.locator('.board[aria-busy="false"]').waitFor({ state: "attached" });
export const source = (page) => page.getByLabel("The puzzle's text or link");

/** The puzzle's text, with `/` for the end of a line. */
export async function text(page) {
  await settled(page);
  return (await source(page).inputValue()).trim().replace(/ *\n */g, "/");
}

export async function take(page, tool) {
  await page.getByRole("toolbar").getByRole("button", { name: tool, exact: true }).click();
  await settled(page);
}

/** Where a point of the grid is on the screen. `r1c1` is the middle of the first cell, and `r1c1.5` that of its right side. */
async function locate(page, name) {
  const [row, column] = name.slice(1).split("c").map(Number);
  await settled(page);
  return page.evaluate(
    ([down, right]) => {
      document.querySelector(".board").scrollIntoView({ block: "nearest" });
      const [first, next] = [...document.querySelectorAll(".place")].slice(0, 2).map((it) => it.getBoundingClientRect());
      const side = next.x - first.x;
      return [first.x + first.width / 2 + side * right, first.y + first.height / 2 + side * down];
    },
    [row - 1, column - 1],
  );
}

/** Drags the mouse through some points, or clicks one. */
export async function stroke(page, names) {
  for (const [index, name] of names.split(" ").entries()) {
    await page.mouse.move(...(await locate(page, name)), { steps: 2 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function touch(page, name) {
  await page.touchscreen.tap(...(await locate(page, name)));
}

export async function keys(page, list) {
  for (const key of list.split(" ")) await page.keyboard.press(key);
}

/** The spots that each mark of a kind is on. */
export const halos = (page, kind) => page.locator(`.halo.${kind}`).evaluateAll((all) => all.map((it) => it.dataset.at));
