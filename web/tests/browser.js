// Starts Chromium, or Firefox if BROWSER is `firefox`, and a server:
// `puzzlesat serve`, or a plain one for web/dist if PAGE is `static`.
// If PAGE is `edited`, the program answers the requests, but the files are read from web/page, so that no build is needed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

const BUILT = fileURLToPath(new URL("../../target/debug/puzzlesat", import.meta.url));

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The page is put in a folder, as it is on most static hosts. */
async function serveFiles() {
  const server = createServer(async ({ url }, response) => {
    const name = url === "/puzzles/" ? "index.html" : url.replace("/puzzles/", "");
    const body = await readFile(new URL(`../dist/${name}`, import.meta.url)).catch(() => undefined);
    const status = body && url.startsWith("/puzzles/") ? 200 : 404;
    response.writeHead(status, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${server.address().port}/puzzles/`, stop: () => server.close() };
}

async function serveProgram() {
  const program = process.env.PUZZLESAT ?? BUILT;
  const server = spawn(program, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  return { address: String((await once(server.stdout, "data"))[0]).trim(), stop: () => server.kill() };
}

function fromSource(route) {
  const name = new URL(route.request().url()).pathname.slice(1) || "index.html";
  return route.fulfill({ path: fileURLToPath(new URL(`../page/${name}`, import.meta.url)) });
}

const IS_FIREFOX = process.env.BROWSER === "firefox";

/** playwright-core stays at 1.64, because later ones start with a command that Firefox 153 does not know. */
function startBrowser() {
  if (!IS_FIREFOX) return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  // As on a phone, and as in Chromium here, scroll bars take no room.
  const firefoxUserPrefs = { "ui.useOverlayScrollbars": 1 };
  return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr", firefoxUserPrefs });
}

/** In this Firefox, Playwright's taps do nothing, and its `fill` appends to a number and leads to no `change`. */
function mendGestures(page) {
  const locators = Object.getPrototypeOf(page.locator("*"));
  locators.tap = locators.click;
  locators.fill = function (text) {
    return this.selectText().then(() => this.evaluate((_, it) => document.execCommand(it ? "insertText" : "delete", false, it), text));
  };
  page.touchscreen.tap = (x, y) => page.mouse.click(x, y);
}

export async function launch() {
  const { address, stop } = await (process.env.PAGE === "static" ? serveFiles() : serveProgram());
  const browser = await startBrowser();
  const errors = [];

  /** A page of a new profile. `fields` are those of the address, and `prepare` gets the page before it loads. */
  async function visit(fields, options = {}, prepare = () => {}) {
    const page = await browser.newPage(options);
    page.on("request", (it) => it.url().startsWith(address) || errors.push(`a request left the page: ${it.url()}`));
    if (process.env.PAGE === "edited") await page.route((url) => url.pathname !== "/run", fromSource);
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => errors.push(error.message));
    if (IS_FIREFOX) mendGestures(page);
    await prepare(page);
    await page.goto(address + (fields ? `#${new URLSearchParams({ v: 1, ...fields })}` : ""));
    return page;
  }

  async function close() {
    await browser.close();
    stop();
  }

  return { visit, close, errors };
}

export const place = (page, name) => page.locator(`.place[aria-label^="${name}:"], .place[aria-label="${name}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const marked = (page, kind = "wrong") => page.locator(`.${kind}`).evaluateAll((all) => all.map((it) => it.ariaLabel));
export const shows = (page, label) => page.locator(`.place[aria-label="${label}"]`).waitFor();

/** Drags through the middles of some places. */
export async function drag(page, names, steps = 4) {
  for (const name of names) {
    await page.locator('.place[aria-label*=":"], main:has(textarea) .place').first().waitFor();
    const { x, y, width, height } = await place(page, name).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps });
    if (name === names[0]) await page.mouse.down();
  }
  await page.mouse.up();
}

/** The name and the bytes of the file that a button saves. */
export async function downloaded(page, name) {
  if (IS_FIREFOX) return intercepted(page, name);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Playwright is not told of this Firefox's downloads, so the file is taken from the link that would save it. */
async function intercepted(page, name) {
  await page.evaluate(() => {
    globalThis.saved = undefined;
    HTMLAnchorElement.prototype.click = async function () {
      const bytes = new Uint8Array(await globalThis.lastBlob.arrayBuffer());
      globalThis.saved = { name: this.download, bytes: bytes.join() };
    };
    URL.createObjectURL = (blob) => String((globalThis.lastBlob = blob));
  });
  await press(page, name);
  const saved = await (await page.waitForFunction(() => globalThis.saved)).jsonValue();
  return { name: saved.name, bytes: Buffer.from(saved.bytes.split(",").map(Number)) };
}
