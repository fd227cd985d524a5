// A stack, and the value between two of them.

const ENTRY = { width: 190, height: 38, size: 24, rx: 5 };
const ENTRY_PITCH = 44;
/** The most entries that a run records of a stack, and a row to count the rest. */
const STACK_ROWS = 9;

/** @type {(figure: Figure) => Block} */
function drawStack(figure) {
  const width = ENTRY.width + 16;
  const floor = STACK_ROWS * ENTRY_PITCH + 8;
  const rowCentre = (/** @type {number} */ row) =>
    /** @type {Point} */ ([width / 2, floor - 4 - ENTRY_PITCH * (row + 0.5)]);
  const items = [...figure.items.values()].sort((a, b) => a.key - b.key);
  const hidden = items[0]?.key ?? 0;
  const isValue = figure.shape.kind === "value";

  const firstRow = isValue ? 4 : Math.min(hidden, 1);
  const parts = items.map((item, row) =>
    itemGroup(item, "cell", box(item.label, rowCentre(firstRow + row), ENTRY)),
  );
  if (hidden > 0) parts.push(text(`${hidden} more`, rowCentre(0), { size: 20, classes: "note" }));
  if (items.length === 0)
    parts.push(text(isValue ? "none" : "empty", rowCentre(firstRow), { size: 20, classes: "note" }));
  if (!isValue) parts.push(svg("path", { class: "wall", d: `M0 0V${floor}H${width}V0` }));
  parts.push(
    text(figure.title, isValue ? rowCentre(3) : [width / 2, floor + 24], { size: 24, classes: "title" }),
  );
  return { element: svg("g", { "data-figure": figure.title }, parts), width, height: floor + 44 };
}
