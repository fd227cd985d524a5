// Every run can be read on every screen.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, open, play } from "./support.js";

const browser = await launch();
after(() => browser.close());

const SCREENS = [
  { width: 390, height: 664 },
  { width: 667, height: 375 },
  { width: 1920, height: 1080 },
];

const RUNS = [
  ...["2", "10", "100", "1000"].flatMap((nodes) => [
    play(["entities", "--seed", "1", "--count", nodes, "--remove", "1/3"]),
    play(["dice", "--seed", "1", "--players", nodes]),
  ]),
  ...["1", "2", "10", "100"].map((nodes) => play(["goose", "--seed", "1", "--players", nodes])),
  play(["entities", "--seed", "1", "--count", "0"]),
  play(["dice", "--seed", "4", "--names", "Alexandria,Alexander,Bartholomew-Maximilian,Bo"]),
  play(["calc"], "10\n/ 3\n* 1e50\nh\n" + "* 3\n".repeat(12) + "z\n".repeat(10) + "* 1e-20\nq\n"),
];

/** The pairs of nodes or of texts that overlap, and what sticks out of the picture or the page. */
function collisions() {
  const frame = document.querySelector(".paper").getBoundingClientRect();
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const selector of ["rect.box", "circle.box", "svg text:not(:empty)"]) {
    const boxes = [...document.querySelectorAll(selector)].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      // A text's box is taller than its letters.
      const half = [width / 2, height * (element.tagName === "text" ? 0.35 : 0.5)];
      return { name: element.parentNode.textContent.slice(0, 20), x: x + width / 2, y: y + height / 2, half };
    });
    for (const [at, a] of boxes.entries()) {
      const margins = [a.x - frame.left, a.y - frame.top, frame.right - a.x, frame.bottom - a.y];
      if (margins.some((margin, side) => margin < a.half[side % 2] - 1)) found.push(`${a.name} is cut off`);
      for (const b of boxes.slice(0, at)) {
        const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
        const [width, height] = [0, 1].map((axis) => a.half[axis] + b.half[axis] - 1);
        const overlaps = selector === "circle.box" ? Math.hypot(dx, dy) < width : dx < width && dy < height;
        if (overlaps) found.push(`${a.name} overlaps ${b.name}`);
      }
    }
  }
  return found;
}

/** What is out of view, too small, or in a colour that the key lacks. */
function illegible() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [main, picture, transcript, caption, drawing, lines] = [
    "main",
    "#picture",
    "#transcript",
    "#caption",
    "#picture svg",
    "[aria-current]",
  ].map((selector) => document.querySelector(selector).getBoundingClientRect());
  const holds = (outer, inner) =>
    ["left", "top"].every((side) => inner[side] >= outer[side] - 1) &&
    ["right", "bottom"].every((side) => inner[side] <= outer[side] + 1);
  const paint = (shape) => ["fill", "stroke"].map((name) => getComputedStyle(shape)[name]).join();
  const keyed = all(".key :is(.box, polyline, path)").map(paint);
  const checks = {
    "the page fits": holds(new DOMRect(0, 0, innerWidth, innerHeight), main) && holds(main, transcript),
    "the sentence is in view": holds(main, caption),
    "the picture is in view": holds(main, picture) && holds(picture, drawing),
    // Lines that are more than the transcript has room for must fill it.
    "the current lines are in view":
      holds(transcript, lines) ||
      holds(
        lines,
        transcript.height > 60 && new DOMRect(lines.x, transcript.y + 9, 1, transcript.height - 18),
      ),
    "no line runs off the side": all("[aria-current]").every((pre) => pre.scrollWidth <= pre.clientWidth),
    "the picture is of a size to draw quickly": all("#picture *").length < 2000,
  };
  return [
    ...Object.keys(checks).filter((name) => !checks[name]),
    ...all("svg text:not(:empty)")
      .filter((text) => text.getAttribute("font-size") * text.getScreenCTM().a < 11)
      .map((text) => `${text.textContent} is under 11 px`),
    ...all(
      ":is(.changed, .moved, .hit, .removed, .active, .sentinel, .dead) > .box, :is(.link, .move) polyline, .overview path",
    )
      .filter((shape) => !keyed.includes(paint(shape)))
      .map((shape) => `${shape.parentNode.classList} is not in the key`),
  ];
}

for (const viewport of SCREENS) {
  test(`at ${viewport.width}x${viewport.height} all is in view, readable and clear of the rest`, async (t) => {
    const page = await open(browser, t, "about:blank", { viewport });
    for (const { url } of RUNS) {
      await page.goto(url);
      const last = Number(await page.getAttribute("#scrubber", "max"));
      const spread = Array.from({ length: 9 }, (_, at) => Math.round((last * at) / 8));
      for (const step of new Set([1, last - 1, ...spread])) {
        await page.locator("#scrubber").fill(String(step));
        const found = [...(await page.evaluate(collisions)), ...(await page.evaluate(illegible))];
        assert.deepEqual(found, [], `${await page.title()}, step ${step}`);
      }
    }
  });
}
