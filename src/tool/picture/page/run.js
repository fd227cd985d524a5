// The recorded run. Each frame holds only what changed, so a step's figures are built up from them.

class Run {
  /** @type {Figure[]} */
  #figures = [];
  #applied = 0;

  /** @param {{title: string, frames: Frame[]}} data */
  constructor({ title, frames }) {
    this.title = title;
    this.frames = frames;
    this.last = frames.length - 1;
    /** @type {Map<number, Series>} */
    this.scores = new Map();
    frames.forEach((frame, step) => frame.figures[0].set.forEach((item) => this.#noteScore(item, step)));
  }

  /** @param {number} step */
  figuresAt(step) {
    if (step + 1 < this.#applied) [this.#figures, this.#applied] = [[], 0];
    for (; this.#applied <= step; this.#applied++) {
      this.#figures = this.frames[this.#applied].figures.map((delta, at) =>
        applied(delta, this.#figures[at]),
      );
    }
    return this.#figures;
  }

  /** @type {(item: Item, step: number) => void} */
  #noteScore({ key, label, score, mark }, step) {
    if (score === undefined) return;
    const series = this.scores.get(key) ?? { label, points: [], end: Infinity };
    this.scores.set(key, series);
    if (mark === "removed") series.end = step;
    else if (series.points.at(-1)?.[1] !== score) series.points.push([step, score]);
  }
}

/**
 * A list's nodes last from frame to frame, but their marks do not.
 * @type {(delta: Delta, old?: Figure) => Figure}
 */
function applied({ title, note, shape, set }, old) {
  const items = old?.items ?? new Map();
  for (const { key, label, score, links, mark } of old?.set ?? []) {
    const kept = { key, label, score, mark: mark === "sentinel" ? mark : undefined };
    if (!links || mark === "removed") items.delete(key);
    else items.set(key, { ...kept, links: { prev: links.prev, next: links.next } });
  }
  set.forEach((item) => items.set(item.key, item));
  const before = old?.cells ?? range(shape.kind === "array" ? (shape.places ?? 0) : 0);
  return {
    title,
    note,
    shape,
    set,
    items,
    before,
    cells: shape.removal ? moved(before, shape.removal) : before,
  };
}

/** @type {(before: Cells, removal: Removal) => Cells} */
function moved(before, { cell, from, to, moves }) {
  const cells = [...before].fill(null, cell, cell + 1).fill(null, from, from + moves);
  cells.splice(to, moves, ...before.slice(from, from + moves));
  return cells;
}
