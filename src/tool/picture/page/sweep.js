// The list and the arrays together: one removal on the screen, and a whole sweep in a file.

/** @type {Record<string, string>} */
const TITLES = {
  list: "Linked list",
  shift: "Array, shifting",
  compact: "Array, compacting",
  swap: "Array, swapping",
};
/** The width of a title that stands beside its figure. */
const SIDE = 142;
/** A list with its title and its overview. */
const LIST_HEIGHT = 80;
/** A saved sweep shows every cell of an array up to this size. */
const MOST_SAVED = 100;

/**
 * The steps of the sweep that a step is part of: the one before it, and the one that ends it.
 * @type {(run: Run, step: number) => [before: number, end: number]}
 */
function sweepAround({ frames }, step) {
  const before = frames.findLastIndex((frame, at) => at < step && !frame.stage);
  return [Math.max(before, 0), frames.findIndex((frame, at) => at >= step && !frame.stage)];
}

/**
 * The keys of the list's nodes before a removal's sweep began.
 * @type {(run: Run, step: number, list: Figure) => number[]}
 */
function keysAtStart(run, step, list) {
  const stages = run.frames[step].stage ? run.frames.slice(sweepAround(run, step)[0] + 1, step) : [];
  const gone = stages.flatMap((frame) => frame.figures[0].set).filter((item) => item.mark === "removed");
  return [...list.items.keys(), ...gone.map((item) => item.key)].sort((a, b) => a - b);
}

/** @type {(run: Run, step: number, room: Room) => Block} */
function drawRemoval(run, step, room) {
  const [list, ...arrays] = run.figuresAt(step);
  const keys = keysAtStart(run, step, list);
  const isShort = room.height < 330 && room.width > 400;
  const side = isShort ? SIDE : 0;
  // A list that cannot be shown whole is shown large.
  const isWhole = keys.length <= nodesThatFit(list, room.width);
  const chain = drawChain(list, isWhole ? room.width : Math.min(room.width, 560), keys);
  const width = Math.max(chain.width, Math.min(room.width, 440));

  const spare = (room.height - LIST_HEIGHT) / 3 - 2 * CELL.height - CURSOR_HEIGHT - (isShort ? 0 : 18);
  const gap = Math.max(12, Math.min(24, spare - 4));
  const figures = arrays.map((array) => {
    const { removal } = array.shape;
    const rows = drawArray(array.before, removal ? [removal] : [], { width: width - side, gap });
    const block = { ...rows, height: CURSOR_HEIGHT + 2 * CELL.height + gap };
    return isShort ? titledBeside(array, block) : titled(array, block, width);
  });
  const apart = Math.max(3, Math.min(14, spare - gap));
  return arrange("column", [titled(list, chain, width), ...figures], apart, "start");
}

/**
 * A sweep as one diagram: for each structure, the row before and a row for each removal.
 * @type {(run: Run, steps: [before: number, end: number]) => Block}
 */
function drawSweep(run, [before, end]) {
  const [list, ...arrays] = run.figuresAt(before);
  const keys = [...list.items.keys()];
  const places = arrays[0].cells.length;
  const room = (places > MOST_SAVED ? 16 : places + 2) * (idWidth(places) + 18);
  const steps = range(end - before - 1).map((nth) => before + 1 + nth);
  const pitch = CELL.height + 30;

  const chains = [before, ...steps].map((step) => drawChain(run.figuresAt(step)[0], room, keys));
  const rows = [
    arrange("column", chains, 2, "start"),
    ...arrays.map(({ cells }, at) => {
      const removals = steps.flatMap((step) => run.frames[step].figures[at + 1].shape.removal ?? []);
      return drawArray(cells, removals, { width: room, gap: pitch - CELL.height });
    }),
  ];
  const figures = run.frames[end].figures.map((figure, at) => {
    const notes = ["before", ...steps.map((step) => run.frames[step].figures[at].note.split(", ")[0])];
    const [top, down] = at === 0 ? [36, chains[0].height + 2] : [CURSOR_HEIGHT + CELL.height / 2, pitch];
    const texts = notes.map((note, row) =>
      text(note, [0, top + row * down], { size: 13, classes: "note start" }),
    );
    const block = arrange("row", [group(texts, SIDE, 0), rows[at]], 0, "start");
    return titled(figure, block, Math.max(block.width, 340));
  });
  if (places > 12) return arrange("column", figures, 24, "start");
  const pairs = [0, 1].map((side) => [figures[side], figures[side + 2]]);
  const height = Math.max(figures[0].height, figures[1].height);
  const columns = pairs.map(([upper, lower]) =>
    arrange("column", [{ ...upper, height }, lower], 24, "start"),
  );
  return arrange("row", columns, 40, "start");
}

/** @type {(figure: Delta, drawing: Block, width: number) => Block} */
function titled({ title, note }, drawing, width) {
  const name = text(TITLES[title], [0, 9], { size: 13, classes: "title start" });
  const cost = text(note, [width, 9], {
    size: 13,
    room: width - widthOf(TITLES[title], 11),
    classes: "note end",
  });
  return named(title, arrange("column", [group([name, cost], width, 18), drawing], 0, "start"));
}

/** @type {(figure: Delta, drawing: Block) => Block} */
function titledBeside({ title, note }, drawing) {
  const name = text(TITLES[title], [0, 17], { size: 13, classes: "title start" });
  const costs = note
    .split(", ")
    .map((cost, line) => text(cost, [0, 34 + 15 * line], { size: 12, classes: "note start" }));
  const side = group([name, ...costs], SIDE, 0);
  return named(title, arrange("row", [side, drawing], 0, "start"));
}
