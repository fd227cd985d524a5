// A list and an array, each laid out in rows. A node keeps its place for the whole run, as it does
// in memory. An array's elements move.

const NODE = { width: 38, height: 28, size: 18, rx: 7 };
const GHOST = { width: 32, height: 20, size: 15, rx: 6 };
const PITCH = { x: 64, y: 58 };
/** How far each arrow of a pair lies from the line between two nodes. */
const LANE = 5;

/**
 * Puts a figure's title and note over its drawing.
 * @type {(figure: Figure, title: string, drawing: Block, size: number) => Block}
 */
function headed(figure, title, drawing, size) {
  const width = Math.max(drawing.width, 17 * size);
  const lines = [
    text(title, [width / 2, size / 2], { size, room: width, classes: "title" }),
    text(figure.note, [width / 2, size * 1.8], { size, room: width, classes: "note" }),
  ];
  const block = arrange("column", [{ element: svg("g", {}, lines), width, height: size * 2.6 }, drawing], 0);
  block.element.dataset.figure = figure.title;
  return block;
}

/**
 * The rows run alternately right and left, so that neighbours are always side by side.
 * @type {(figure: Figure, room: Room) => Block}
 */
function drawChain(figure, room) {
  const places = figure.shape.places ?? 0;
  const columns = Math.min(places, Math.max(room === "wide" ? 6 : 4, Math.ceil(Math.sqrt(places))));
  /** @type {(key: number) => Point} */
  const centre = (key) => {
    const [row, along] = [Math.floor(key / columns), key % columns];
    return [PITCH.x * ((row % 2 ? columns - 1 - along : along) + 0.75), PITCH.y * (row + 0.8)];
  };

  /** @type {Parameters<typeof linkArrows>[1]} */
  const route = (link, from, to) => {
    // The sentinels' outer links lead nowhere.
    if (to > from !== (link === "next")) return null;
    const keys = Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => from + at * Math.sign(to - from));
    const isTurn = (/** @type {number} */ key) => key % columns === 0 || key % columns === columns - 1;
    return inLane(keys.filter((key) => key === from || key === to || isTurn(key)).map(centre));
  };

  const nodes = [...figure.items.values()].map((item) => {
    const [x, y] = centre(item.key);
    if (item.mark !== "removed") {
      return itemGroup(item, "node", box(item.mark === "hit" ? `${item.label}!` : item.label, [x, y], NODE));
    }
    // At the end of a row, a link runs up or down through the space above.
    const outwards = x < PITCH.x ? -1 : +(x > PITCH.x * (columns - 1));
    /** @type {Point} */
    const aside = [x + outwards * 28, y - PITCH.y / 2];
    return steppedAside(itemGroup(item, "node", box(item.label, aside, GHOST)), [x, y], aside);
  });

  const element = svg("g", {}, [...linkArrows(figure, route, 7), ...nodes]);
  const size = { width: PITCH.x * (columns + 0.5), height: PITCH.y * (Math.ceil(places / columns) + 0.2) };
  const textSize = Math.max(17, columns * 2);
  const list = headed(figure, "Linked list", { element, ...size }, textSize);
  return arrange("column", [list, linkLegend(textSize * 0.85)], 0);
}

/**
 * Shifts a path of right angles to its left, and ends it at the nodes' edges.
 * @type {(centres: Point[]) => Point[]}
 */
function inLane(centres) {
  return centres.map(([x, y], at) => {
    const [inX, inY] = at > 0 ? unit(centres[at - 1], [x, y]) : [0, 0];
    const [outX, outY] = at < centres.length - 1 ? unit([x, y], centres[at + 1]) : [0, 0];
    const isEnd = +(at === 0 || at === centres.length - 1);
    const [edgeX, edgeY] = [(outX - inX) * (NODE.width / 2 + 2), (outY - inY) * (NODE.height / 2 + 2)];
    return [x + (inY + outY) * LANE + isEnd * edgeX, y - (inX + outX) * LANE + isEnd * edgeY];
  });
}

/** @type {Record<string, string>} */
const METHODS = {
  shift: "Array: shift at each removal",
  compact: "Array: one compacting pass",
  swap: "Array: swap with the last",
};

/** @type {(figure: Figure, room: Room) => Block} */
function drawArray(figure, room) {
  const places = figure.shape.places ?? 0;
  const columns = Math.min(places, Math.max(10, Math.ceil(Math.sqrt(places * (room === "wide" ? 2.8 : 4)))));
  const cell = { width: places > 100 ? 36 : 32, height: 29, size: 18 };
  const cells = Array.from({ length: places }, (_, key) => {
    const item = figure.items.get(key);
    const [x, y] = [(key % columns) + 0.5, Math.floor(key / columns) + 0.5];
    const parts = box(item?.label ?? "", [x * cell.width, y * cell.height], cell);
    return item ? itemGroup(item, "cell", parts) : svg("g", { class: "dead" }, parts.slice(0, 1));
  });
  const size = { width: columns * cell.width, height: Math.ceil(places / (columns || 1)) * cell.height };
  const textSize = Math.max(17, Math.ceil(Math.sqrt(places + 2)) * 2);
  return headed(
    figure,
    METHODS[figure.title] ?? figure.title,
    { element: svg("g", {}, cells), ...size },
    textSize,
  );
}
