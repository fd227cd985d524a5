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
      this.#figures = this.frames[this.#applied].figures.map(({ set, unset, ...rest }, at) => {
        const items = this.#figures[at]?.items ?? new Map();
        unset.forEach((key) => items.delete(key));
        set.forEach((item) => items.set(item.key, item));
        return { ...rest, items };
      });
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
