// Makes pages with the built binary, and opens them in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const SIM = process.env.SIM ?? fileURLToPath(new URL("../target/debug/sim", import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "sim-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let pages = 0;

/** Chromium from the CHROMIUM variable, or from PATH. */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((path) => join(path, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("no chromium on PATH; install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Plays a run, and returns the address of its page and its JSON events.
 * @param {string[]} args
 * @param {string} input
 */
export function play(args, input = "") {
  const file = join(folder, `${pages++}.html`);
  const out = execFileSync(SIM, [...args, "-q", "--format", "json", "--html", file], {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const events = out.trim().split("\n");
  return { url: pathToFileURL(file).href, events: events.map((line) => JSON.parse(line)) };
}

/**
 * Opens a run's page, and fails the test on any console error or request for another file.
 * @param {import("playwright-core").Browser} browser
 * @param {import("node:test").TestContext} t
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(browser, t, url, options = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  t.after(() => page.close().then(() => assert.deepEqual(problems, [])));
  await page.goto(url);
  return page;
}

/** @param {import("playwright-core").Page} page */
export async function position(page) {
  return Number(/\d+/.exec((await page.textContent("#position")) ?? ""));
}

/**
 * Presses the page's own button, and returns the download.
 * @param {import("playwright-core").Page} page
 */
export async function saveSvg(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  return download;
}
