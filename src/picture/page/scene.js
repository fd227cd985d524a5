// A whole picture: the figures of one step, arranged for the screen.

/** @type {Record<Shape["kind"], (figure: Figure, room: Room) => Block>} */
const DRAWERS = { chain: drawChain, array: drawArray, ring: drawRing, stack: drawStack, value: drawStack };

const MARGIN = 12;

/**
 * @param {Run} run
 * @param {number} step
 * @param {Room} room
 */
function drawScene(run, step, room) {
  const figures = run.figuresAt(step);
  const [first, ...others] = figures.map((figure) => DRAWERS[figure.shape.kind](figure, room));
  if (run.scores.size > 0) {
    others.push(scaled(drawChart(run.scores, figures[0], { step, last: run.last }), first.width * 0.8));
  }

  let block = first;
  if (figures[0].shape.kind === "stack") {
    block = arrange("row", [first, ...others], 20);
  } else if (others.length > 0) {
    block = arrange(room === "wide" ? "row" : "column", [first, arrange("column", others, 22)], 24);
  }

  const view = { x: -MARGIN, y: -MARGIN, width: block.width + 2 * MARGIN, height: block.height + 2 * MARGIN };
  const attributes = { viewBox: Object.values(view).join(" "), role: "img", "aria-label": describe(figures) };
  return svg("svg", attributes, [svg("rect", { class: "paper", ...view }), block.element]);
}

/** @type {(block: Block, width: number) => Block} */
function scaled(block, width) {
  const scale = width / block.width;
  return {
    element: svg("g", { transform: `scale(${scale})` }, [block.element]),
    width,
    height: block.height * scale,
  };
}

/**
 * The picture in words, for a screen reader.
 * @param {Figure[]} figures
 */
function describe(figures) {
  const sentences = figures.map(({ title, items }) => {
    const present = [...items.values()]
      .filter((item) => item.mark !== "removed")
      .sort((a, b) => a.key - b.key);
    const words = present.slice(0, 20).map(({ label, score, tag }) => [label, score, tag].join(" ").trim());
    const more = present.length > words.length ? ` and ${present.length - words.length} more` : "";
    return `${title}: ${words.join(", ") || "empty"}${more}.`;
  });
  return sentences.join(" ");
}
