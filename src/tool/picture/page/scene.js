// A whole picture. It is laid out for the room that there is, and then only ever enlarged, so no
// text comes out smaller than it was set.

const MARGIN = 4;
/** A screen whose shorter side is longer than this gets a larger picture, not a fuller one. */
const FULLEST = 560;
/** A wider key would keep a narrow picture from being enlarged. */
const WIDEST_KEY = 480;
/** What a picture for a file is laid out for. */
const PAPER = { width: 900, height: 560 };
/** A chart needs this much, beside the ring or under it. */
const CHART_ROOM = { width: 230, height: 130 };

/**
 * The picture of a step, to fill an element of this size.
 * @type {(run: Run, step: number, screen: Room) => SVGElement}
 */
function drawScene(run, step, screen) {
  const zoom = Math.max(1, Math.min(screen.width, screen.height) / FULLEST);
  const [width, height] = [screen.width, screen.height].map((side) =>
    Math.max(220, side / zoom - 2 * MARGIN),
  );
  const figures = run.figuresAt(step);
  const drawIn = (/** @type {KeyEntry[]} */ entries) => {
    const key = drawKey(entries, Math.min(width, WIDEST_KEY));
    return arrange("column", [drawFigures(run, step, { width, height: height - key.height - 6 }), key], 6);
  };
  let block = drawIn(keyOf(figures));
  if (block.element.querySelector(".overview")) block = drawIn([...keyOf(figures), ...KEYS.large]);
  const scale = Math.min(
    screen.width / (block.width + 2 * MARGIN),
    screen.height / (block.height + 2 * MARGIN),
  );
  return framed(block, MARGIN, Math.max(1, scale), describe(figures));
}

/**
 * The picture for a file, under its sentence. For entities it is the step's whole sweep.
 * @type {(run: Run, step: number) => SVGElement}
 */
function drawDiagram(run, step) {
  const isSweep = run.frames[0].figures[0].shape.kind === "chain";
  const sweep = sweepAround(run, Math.max(1, Math.min(step, run.last - 1)));
  const { caption } = run.frames[isSweep ? sweep[1] : step];
  const block = isSweep ? drawSweep(run, sweep) : drawFigures(run, step, PAPER);
  const width = Math.max(block.width, 400);
  const entries = [...keyOf(run.figuresAt(step)), ...KEYS.large];
  const key = drawKey(
    entries.filter(([, classes]) => block.element.querySelector(`.${classes}`)),
    width,
  );
  return framed(arrange("column", [paragraph(caption, width, 15), block, key], 16, "start"), 16, 1, caption);
}

/** @type {(run: Run, step: number, room: Room) => Block} */
function drawFigures(run, step, room) {
  const figures = run.figuresAt(step);
  const { width, height } = room;
  if (figures[0].shape.kind === "chain") return drawRemoval(run, step, room);
  if (figures[0].shape.kind === "stack") return drawStacks(figures, room);

  const isWide = width > height;
  const size = Math.min(
    width,
    height,
    isWide && run.scores.size > 0 ? Math.max(width * 0.57, 320) : Infinity,
  );
  const ring = drawRing(figures[0], size);
  const rest = isWide
    ? { width: width - size - 16, height: size * 0.9 }
    : { width, height: height - size - 16 };
  if (run.scores.size === 0 || rest.width < CHART_ROOM.width || rest.height < CHART_ROOM.height) return ring;
  const chart = drawChart(run, figures[0], step, { ...rest, width: Math.min(rest.width, size) });
  return arrange(isWide ? "row" : "column", [ring, chart], 16);
}

/** @param {Figure[]} figures */
function keyOf([{ shape }]) {
  if (shape.kind === "ring") return shape.heading ? KEYS.dice : KEYS.goose;
  return shape.kind === "chain" ? KEYS.entities : KEYS.calc;
}

/** @type {(block: Block, margin: number, scale: number, description: string) => SVGElement} */
function framed(block, margin, scale, description) {
  const view = { x: -margin, y: -margin, width: block.width + 2 * margin, height: block.height + 2 * margin };
  const size = { width: view.width * scale, height: view.height * scale };
  const attributes = {
    viewBox: Object.values(view).join(" "),
    ...size,
    role: "img",
    "aria-label": description,
  };
  return svg("svg", attributes, [svg("rect", { class: "paper", ...view }), block.element]);
}

/**
 * The picture in words, for a screen reader.
 * @param {Figure[]} figures
 */
function describe(figures) {
  const sentences = figures.map(({ title, items, cells }) => {
    const present = [...items.values()].filter((item) => item.mark !== "removed");
    const all = [
      ...present.map(({ label, score, tag }) => [label, score, tag].join(" ").trim()),
      ...cells.filter((id) => id !== null),
    ];
    const more = all.length > 20 ? ` and ${all.length - 20} more` : "";
    return `${title}: ${all.slice(0, 20).join(", ") || "empty"}${more}.`;
  });
  return sentences.join(" ");
}
