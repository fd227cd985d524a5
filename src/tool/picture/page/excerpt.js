// When a structure is too large to read: the neighbourhood of the change, and an overview.

/**
 * At most `most` slots for `count` positions: the first focus, the landmarks, and then each focus
 * with ever more of its surroundings.
 * @type {(count: number, most: number, foci: number[], landmarks?: number[]) => Slot[]}
 */
function excerpt(count, most, foci, landmarks = []) {
  if (count <= most) return range(count).map((at) => ({ at, size: 1 }));
  const near = range(most).flatMap((reach) => foci.slice(0, most).flatMap((at) => [at + reach, at - reach]));
  const wanted = [...new Set([foci[0], ...near.slice(0, 2 * foci.length), ...landmarks, ...near])];
  /** @type {Slot[]} */
  let slots = [{ at: 0, size: count }];
  for (const at of wanted.filter((at) => at >= 0 && at < count)) {
    const index = slotOf(slots, at);
    const { at: start, size } = slots[index];
    const parts = [
      { at: start, size: at - start },
      { at, size: 1 },
      { at: at + 1, size: start + size - at - 1 },
    ].filter((part) => part.size > 0);
    if (slots.length + parts.length - 1 <= most) slots = slots.toSpliced(index, 1, ...parts);
  }
  return slots;
}

/** @type {(slots: Slot[], position: number) => number} */
function slotOf(slots, position) {
  return slots.findIndex(({ at, size }) => position < at + size);
}

/**
 * The positions of the items that this step is about.
 * @param {Item[]} items
 */
function changesIn(items) {
  const changes = items.flatMap(({ mark, tag }, at) => (tag || (mark && mark !== "sentinel") ? [at] : []));
  return changes.length > 0 ? changes : [0];
}

/**
 * A tick for each node that is left, where it began, with those that are drawn picked out.
 * @param {Figure} figure
 * @param {Item[]} drawn
 * @param {(share: number, length: number) => Point[]} tick The ends of one, so far along.
 */
function overview({ items, shape }, drawn, tick) {
  /** @type {(some: Item[], classes: string, length: number) => SVGElement} */
  const ticks = (some, classes, length) => {
    const lines = some.map(({ key }) => `M${listed(tick(key / (shape.places ?? 1), length))}`);
    return svg("path", { class: classes, d: lines.join("") });
  };
  return svg("g", { class: "overview" }, [ticks([...items.values()], "unseen", 4), ticks(drawn, "seen", 8)]);
}
