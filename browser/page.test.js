import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, play, saveSvg } from "./support.js";

const browser = await launch();
after(() => browser.close());

const PHONE = { viewport: { width: 360, height: 740 } };
const TYPED = "10\n+ 2\n/ 7\nz\nz\nz\ny\nh\n" + "* 3\n".repeat(12) + "z\n".repeat(10) + "q\n";

/** Opens a run's page, and fails the test on any console error or request for another file. */
async function open(t, url, options = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  t.after(() => page.close().then(() => assert.deepEqual(problems, [])));
  await page.goto(url);
  return page;
}

/** Each figure's nodes in order of place, and where each drawn arrow leads. */
function drawn(page) {
  return page.$$eval("[data-figure]", (figures) => {
    const read = (figure) => {
      const all = (selector) =>
        [...figure.querySelectorAll(selector)].map((element) => ({ ...element.dataset }));
      const arrows = (link) => Object.fromEntries(all(`.link.${link}`).map(({ from, to }) => [from, to]));
      return {
        items: all("[data-key]:not(.removed, .outside)").sort((a, b) => a.key - b.key),
        removed: all(".removed").map((item) => item.label),
        outside: all(".outside")[0]?.label,
        next: arrows("next"),
        prev: arrows("prev"),
        note: figure.querySelector(".note")?.textContent,
      };
    };
    return Object.fromEntries(figures.map((figure) => [figure.dataset.figure, read(figure)]));
  });
}

/** The labels met by following a list's arrows from a node, until they end or come round. */
function follow(list, link, start) {
  const keys = [list.items.find((item) => item.label === String(start)).key];
  while (list[link][keys.at(-1)] && !keys.includes(list[link][keys.at(-1)]))
    keys.push(list[link][keys.at(-1)]);
  return keys.map((key) => list.items.find((item) => item.key === key).label);
}

const labels = (figure) => figure.items.map((item) => item.label);
const position = async (page) => Number(/\d+/.exec(await page.textContent("#position")));

/** Goes through the events, with the button and the key in turn. */
async function stepThrough(page, events, compare) {
  for (const [at, event] of events.entries()) {
    await (at % 2 ? page.keyboard.press("ArrowRight") : page.click("#forward"));
    await compare(event, await drawn(page));
  }
}

test("entities: the list and the arrays follow the sweeps", async (t) => {
  const { url, events } = play(["entities", "--seed", "42"]);
  let left = Array.from({ length: 100 }, (_, id) => String(id));
  let shifts = 0;
  await stepThrough(await open(t, url), events.slice(1, -1), (event, { list, shift, compact, swap }) => {
    for (const id of event.removed.map(String)) {
      shifts += left.length - 1 - left.indexOf(id);
      left = left.filter((other) => other !== id);
    }
    assert.deepEqual(follow(list, "next", "H"), ["H", ...left, "T"]);
    assert.deepEqual(follow(list, "prev", "T").reverse(), ["H", ...left, "T"]);
    assert.deepEqual(list.removed.map(Number).sort(), event.removed.sort());
    assert.deepEqual(
      [labels(shift), labels(compact), labels(swap).sort((a, b) => a - b)],
      [left, left, left],
    );
    assert.ok(list.note.endsWith(` ${2 * (100 - event.size)} in all`), list.note);
    assert.ok(shift.note.endsWith(` ${shifts.toLocaleString("en")} in all`), shift.note);
  });
});

test("goose: the circle follows the rounds", async (t) => {
  const { url, events } = play(["goose", "--seed", "42"]);
  await stepThrough(await open(t, url), events.slice(1, -1), (event, { circle }) => {
    assert.equal(circle.outside, event.it?.toString());
    if (event.event === "pat") {
      const lap = follow(circle, "next", event.patted[0]).map(Number);
      assert.deepEqual([...lap, ...lap].slice(0, event.ducks + 1), event.patted);
    } else if (event.event === "race") {
      assert.deepEqual(follow(circle, "next", event.winner).map(Number), event.circle);
      assert.deepEqual(follow(circle, "prev", event.circle.at(-1)).map(Number), event.circle.reverse());
    }
  });
});

test("dice: the ring and the transcript follow the rolls, and names stay text", async (t) => {
  const { url, events } = play(["dice", "--seed", "4", "--names", "</script><b>,小明,Hermione,<!--"]);
  assert.ok(["snake_eyes", "double_six"].every((effect) => events.some((event) => event.effect === effect)));
  const page = await open(t, url);
  const scores = new Map(events[0].names.map((name) => [name, 0]));
  await stepThrough(page, events.slice(1, -1), async (event, { table, chart }) => {
    const next = events[events.indexOf(event) + 1];
    scores.set(event.player, event.score);
    if (event.effect === "snake_eyes") scores.delete(event.player);
    assert.deepEqual(new Map(table.items.map(({ label, score }) => [label, Number(score)])), scores);
    assert.deepEqual(follow(table, "next", [...scores.keys()][0]), [...scores.keys()]);
    assert.equal(table.items.find((item) => item.tag).label, next.player ?? next.winner);
    assert.equal(table.note, event.direction);
    assert.ok(chart && (await page.textContent("[aria-current]")).startsWith(`${event.player} rolled`));
  });
  assert.equal(await page.locator("b").count(), 0);
});

test("calc: the stacks follow the lines", async (t) => {
  const { url, events } = play(["calc"], TYPED);
  const depth = (stack) => Number(stack.items.at(-1)?.key ?? -1) + 1;
  await stepThrough(await open(t, url), events, (event, { undo, value, redo }) => {
    assert.deepEqual(
      [depth(undo), labels(value)[0] ?? null, depth(redo)],
      [event.undo_depth, event.value, event.redo_depth],
    );
  });
});

test("the address, the keys, the scrubber and playing all choose the step", async (t) => {
  const { url, events } = play(["goose", "--seed", "1"]);
  const page = await open(t, `${url}#step=12`);
  const atTwelve = await drawn(page);
  for (const [act, step] of [
    [() => page.keyboard.press("ArrowLeft"), 11],
    [() => page.getByRole("button", { name: "Step back" }).click(), 10],
    [() => page.keyboard.press("End"), events.length - 1],
    [() => page.keyboard.press("Home"), 0],
    [() => page.getByText("was picked as goose").first().click(), 2],
    [() => page.getByRole("slider", { name: "Step" }).fill("12"), 12],
  ]) {
    await act();
    assert.deepEqual([await position(page), new URL(page.url()).hash], [step, `#step=${step}`]);
  }
  assert.deepEqual(await drawn(page), atTwelve);

  await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByText(`Step ${events.length - 1} of`).waitFor();
  assert.equal(await page.textContent("#play"), "Play");
});

test("the theme and the motion follow the system's settings", async (t) => {
  const { url } = play(["goose", "--seed", "1"]);
  const looks = async (options) => {
    const page = await open(t, url, options);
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

test("the saved picture stands alone", async (t) => {
  const page = await open(t, `${play(["dice", "--seed", "1", "--names", "<b>&,Ron"]).url}#step=3`);
  const file = readFileSync(await (await saveSvg(page)).path(), "utf8");
  const texts = await page.evaluate((source) => {
    const picture = new DOMParser().parseFromString(source, "image/svg+xml");
    return [...picture.querySelectorAll("text[fill^=rgb]")].map((text) => text.textContent);
  }, file);
  assert.ok(texts.includes("<b>&") && texts.includes("Scores"));
});

/** The pairs of nodes or of upright texts that overlap, and what sticks out of the picture or the page. */
function collisions() {
  const frame = document.querySelector(".paper").getBoundingClientRect();
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const selector of ["rect.box", "circle.box", "svg text:not([transform], :empty)"]) {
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

test("nothing overlaps with 2, 10 or 100 nodes, on a desk or a phone", async (t) => {
  const runs = ["2", "10", "100"].flatMap((nodes) => [
    play(["entities", "--seed", "1", "--count", nodes, "--remove", "1/3"]),
    play(["goose", "--seed", "1", "--players", nodes]),
    play(["dice", "--seed", "1", "--players", nodes]),
  ]);
  for (const { url, events } of [...runs, play(["calc"], TYPED)]) {
    for (const options of [{}, PHONE]) {
      const page = await open(t, url, options);
      const stride = Math.ceil(events.length / 12);
      for (let step = 1; step < events.length; step += stride) {
        await page.locator("#scrubber").fill(String(step));
        assert.deepEqual(await page.evaluate(collisions), [], `${await page.title()}, step ${step}`);
      }
    }
  }
});
