// What the page draws is what the run did.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, open, play } from "./support.js";

const browser = await launch();
after(() => browser.close());

const TYPED = "10\n+ 2\n/ 7\nz\nz\nz\ny\nh\n" + "* 3\n".repeat(12) + "z\n".repeat(10) + "q\n";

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

/** Goes through the events, with the button and the key in turn. */
async function stepThrough(page, events, compare) {
  for (const [at, event] of events.entries()) {
    await (at % 2 ? page.keyboard.press("ArrowRight") : page.click("#forward"));
    await compare(event, await drawn(page));
  }
}

/** Each array's rows, and the cells that its arrows join. */
function arrays(page) {
  return page.$$eval("[data-figure]:has(.row)", (figures) =>
    figures.map((figure) => ({
      rows: [...figure.querySelectorAll(".row")].map((row) =>
        [...row.children].map((cell) => cell.dataset.label),
      ),
      dying: figure.querySelector(".removed:has(.cursor)")?.dataset.label,
      moves: [...figure.querySelectorAll(".move")].map(({ dataset }) => [dataset.from, dataset.to]),
      note: figure.querySelector(".note").textContent,
    })),
  );
}

test("entities: each removal is a step, with an arrow for each move that is counted", async (t) => {
  const { url, events } = play("entities --count 12 --remove 1/3 --collide 0 --seed 3".split(" "));
  const page = await open(browser, t, url);
  let left = Array.from({ length: 12 }, (_, id) => String(id));
  const totals = [0, 0, 0];
  for (const { removed } of events.slice(1, -1)) {
    for (const id of removed.map(String)) {
      await page.keyboard.press("ArrowRight");
      const shifts = left.length - 1 - left.indexOf(id);
      left = left.filter((other) => other !== id);
      const [{ list }, all] = [await drawn(page), await arrays(page)];
      assert.deepEqual(follow(list, "next", "H"), ["H", ...left, "T"]);
      assert.deepEqual(follow(list, "prev", "T").reverse(), ["H", ...left, "T"]);
      assert.deepEqual([list.removed, all[0].dying, all[1].dying], [[id], id, id]);
      assert.equal(all[0].moves.length, shifts);
      all.forEach(({ rows: [before, after], dying, moves, note }, at) => {
        totals[at] += moves.length;
        assert.match(note, new RegExp(`^${dying} out: ${moves.length} moves?, ${totals[at]} in all$`));
        moves.forEach(([from, to]) => assert.equal(after[to], before[from]));
      });
    }
    await page.keyboard.press("ArrowRight");
    const [shift, compact, swap] = (await arrays(page)).map(({ rows }) => rows[0].slice(0, left.length));
    assert.deepEqual([shift, compact, swap.sort((a, b) => a - b)], [left, left, left]);
  }
  assert.deepEqual(left, []);
});

test("goose: the circle follows the rounds", async (t) => {
  const { url, events } = play(["goose", "--seed", "42"]);
  await stepThrough(await open(browser, t, url), events.slice(1, -1), (event, { circle }) => {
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
  const page = await open(browser, t, url);
  const scores = new Map(events[0].names.map((name) => [name, 0]));
  await stepThrough(page, events.slice(1, -1), async (event, { table, chart }) => {
    const pips = await page.$$eval(".die", (dice) => dice.map((die) => die.querySelectorAll(".pip").length));
    assert.deepEqual(pips, event.dice);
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
  await stepThrough(await open(browser, t, url), events, (event, { undo, value, redo }) => {
    assert.deepEqual(
      [depth(undo), labels(value)[0] ?? null, depth(redo)],
      [event.undo_depth, event.value, event.redo_depth],
    );
  });
});

test("calc: numbers are whole, and what leaves redo is shown", async (t) => {
  const page = await open(browser, t, `${play(["calc"], "10\n/ 3\n* 1e50\nz\n+ 1\nh\n").url}#step=5`);
  const written = async (selector) => (await page.locator(`${selector} text`).allTextContents()).join("");
  assert.equal(await written("[data-figure=redo] .removed"), "~3.333333333333333e50");
  assert.equal(await written("[data-figure=undo] .changed"), "~3.333333333333333");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual((await drawn(page)).redo.removed, []);
});

test("names that are cut short still differ", async (t) => {
  const names =
    "Alexandria,Alexander,Maximiliana-Rose,Maximilian-Rose,Christopher A Jones,Christopher B Jones";
  const { url } = play(["goose", "--seed", "1", "--names", names]);
  const page = await open(browser, t, url, { viewport: { width: 390, height: 664 } });
  assert.equal(new Set(await page.locator(".label").allTextContents()).size, 6);
});

test("the closing step names the result, and repeats no change", async (t) => {
  for (const [line, input, result] of [
    ["entities --count 3 --script -", "remove 1 collide 2", /hit in sweep 1, with 2 of 3 left/],
    ["entities --count 1 --script -", "remove 0", /empty after 1 sweep/],
    ["goose --names Ann,Bo --script -", "1 1 it", /winner is Ann/],
    ["dice --names Ann,Bo --script -", "1 1", /^Bo wins as the last player left/],
    ["calc", "6\n* 7\n", /the value 42/],
  ]) {
    const page = await open(browser, t, play(line.split(" "), input).url);
    await page.keyboard.press("End");
    assert.match(await page.textContent("#caption"), result);
    assert.equal(await page.locator("[data-figure] :is(.removed, .relinked, .move)").count(), 0, line);
  }
});
