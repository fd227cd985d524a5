// Makes pages with the built binary, and opens them in headless Chromium.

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
  });
  const events = out.trim().split("\n");
  return { url: pathToFileURL(file).href, events: events.map((line) => JSON.parse(line)) };
}

/**
 * Presses the page's own button, and returns the download.
 * @param {import("playwright-core").Page} page
 */
export async function saveSvg(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  return download;
}
