// The controls, and the file that one of them saves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, open, play, position, saveSvg } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("the address, the keys, the scrubber and playing all choose the step", async (t) => {
  const { url, events } = play(["goose", "--seed", "1"]);
  const page = await open(browser, t, `${url}#step=12`);
  const atTwelve = await page.innerHTML("#picture");
  for (const [act, step] of [
    [() => page.keyboard.press("ArrowLeft"), 11],
    [() => page.getByRole("button", { name: "Step back" }).click(), 10],
    [() => page.keyboard.press("PageDown"), 11],
    [() => page.keyboard.press("PageUp"), 10],
    [() => page.keyboard.press("End"), events.length - 1],
    [() => page.keyboard.press("Home"), 0],
    [() => page.getByText("was picked as goose").first().click(), 2],
    [() => page.getByRole("slider", { name: "Step" }).fill("12"), 12],
  ]) {
    await act();
    assert.deepEqual([await position(page), new URL(page.url()).hash], [step, `#step=${step}`]);
  }
  assert.deepEqual(await page.innerHTML("#picture"), atTwelve);

  await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByText(`Step ${events.length - 1} of`).waitFor();
  assert.equal(await page.textContent("#play"), "Play");
});

test("a double click stays on its line, and selecting text keeps the step", async (t) => {
  const page = await open(browser, t, play(["dice", "--seed", "4"]).url);
  const line = (step) => page.locator("#transcript pre").nth(step);
  const { x, y } = await line(20).boundingBox();
  await page.mouse.dblclick(x + 30, y + 8, { delay: 50 });
  assert.equal(await position(page), 20);

  const other = await line(10).boundingBox();
  await page.mouse.move(Math.round(other.x) + 20, other.y + 8);
  await page.mouse.down();
  await page.mouse.move(other.x + 120, other.y + 8, { steps: 5 });
  await page.mouse.up();
  assert.notEqual(await page.evaluate(() => getSelection().toString()), "");
  assert.equal(await position(page), 20);
});

test("the space bar plays after a click, and Dark shows its state", async (t) => {
  const page = await open(browser, t, play(["dice", "--seed", "4"]).url);
  const tick = () => page.$eval("#theme", (button) => getComputedStyle(button, "::before").content);
  const unticked = await tick();
  await page.click("#theme");
  await page.keyboard.press("Space");
  assert.deepEqual(
    [await page.textContent("#play"), await page.getAttribute("#theme", "aria-pressed")],
    ["Pause", "true"],
  );
  assert.notEqual(await tick(), unticked);
});

test("the theme and the motion follow the system's settings", async (t) => {
  const { url } = play(["goose", "--seed", "1"]);
  const looks = async (options) => {
    const page = await open(browser, t, url, options);
    return page.evaluate(() => {
      document.getElementById("forward").click();
      return [getComputedStyle(document.body).backgroundColor, document.getAnimations().length > 0];
    });
  };
  assert.deepEqual(await looks({ colorScheme: "light" }), ["rgb(255, 255, 255)", false]);
  assert.deepEqual(await looks({ colorScheme: "dark", reducedMotion: "no-preference" }), [
    "rgb(18, 23, 30)",
    true,
  ]);
});

/** Saves a step, and opens the file by itself. */
async function saved(t, url) {
  const file = readFileSync(await (await saveSvg(await open(browser, t, url))).path(), "utf8");
  assert.doesNotMatch(file.replace("http://www.w3.org/2000/svg", ""), /var\(|url\(|href|:\/\/|<style/);
  const page = await open(browser, t, `data:image/svg+xml,${encodeURIComponent(file)}`);
  assert.equal(await page.locator("svg :not(g, title, [fill])").count(), 0);
  return page;
}

test("a saved picture stands alone, with its sentence and its key", async (t) => {
  const page = await saved(t, `${play(["dice", "--seed", "1", "--names", "<b>&,Ron"]).url}#step=3`);
  const texts = await page.locator("text").allTextContents();
  for (const words of ["<b>&", "Scores", "whose turn"]) assert.ok(texts.includes(words), words);
  assert.match(texts[0], /The front follows/);
});

test("a saved sweep has the row before, a row for each removal and an arrow for each move", async (t) => {
  const page = await saved(t, `${play("entities --count 8 --remove 1/3 --seed 3".split(" ")).url}#step=2`);
  assert.match(
    await page.locator("text").first().textContent(),
    /5 removals: 10 link writes, against 22 moves/,
  );
  for (const [title, moves] of Object.entries({ shift: 22, compact: 3, swap: 4 })) {
    const count = (selector) => page.locator(`[data-figure=${title}] ${selector}`).count();
    assert.deepEqual([await count(".row"), await count(".move")], [6, moves]);
  }
  assert.equal(await page.locator(".link.relinked").count(), 10);
});
