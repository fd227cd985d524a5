// The players' scores, up to the current step.

const PLOT = { left: 44, top: 46, width: 330, height: 380 };
const LABEL = { size: 19, room: 110 };
/** With more players than this, only the one who has just rolled is picked out. */
const MOST_LINES = 10;

/**
 * @param {Map<number, Series>} scores
 * @param {Figure} ring
 * @param {{step: number, last: number}} time
 * @returns {Block}
 */
function drawChart(scores, ring, { step, last }) {
  const highest = [...scores.values()]
    .flatMap(({ points }) => points)
    .reduce((most, [, y]) => Math.max(most, y), 1);
  const magnitude = 10 ** Math.floor(Math.log10(highest));
  const tick = Math.max(1, magnitude / (highest < 2 * magnitude ? 5 : highest < 5 * magnitude ? 2 : 1));
  const top = Math.ceil(highest / tick) * tick;
  /** @type {(point: Point) => Point} */
  const at = ([when, score]) => [
    PLOT.left + (PLOT.width * when) / last,
    PLOT.top + PLOT.height * (1 - score / top),
  ];

  const parts = [text("Scores", [PLOT.left + PLOT.width / 2, 16], { size: 20, classes: "title" })];
  for (let score = 0; score <= top; score += tick) {
    const [start, end] = [at([0, score]), at([last, score])];
    parts.push(svg("polyline", { class: "grid", points: `${start} ${end}` }));
    parts.push(
      text(String(score), [start[0] - 6, start[1]], { size: 16, room: PLOT.left - 6, classes: "note end" }),
    );
  }
  parts.push(
    text("rolls", [PLOT.left + PLOT.width / 2, PLOT.top + PLOT.height + 20], { size: 16, classes: "note" }),
  );

  const lines = [...scores].map(([key, { label, points, end }]) => {
    const past = points.filter(([when]) => when <= step);
    past.push([Math.min(step, end), past[past.length - 1][1]]);
    const stairs = past.flatMap(([when, score], index) => [
      at([when, past[Math.max(index - 1, 0)][1]]),
      at([when, score]),
    ]);
    const isNamed = scores.size <= MOST_LINES || ring.items.get(key)?.mark === "changed";
    const line = svg("polyline", { points: stairs.map((point) => point.map(Math.round)).join(" ") });
    const element = svg("g", { class: isNamed ? "series" : "crowd" }, [line]);
    element.style.setProperty("--hue", String(210 + key * 137.5));
    return { element, isNamed, label: step >= end ? `✕ ${label}` : label, y: stairs[stairs.length - 1][1] };
  });

  // From the bottom up, each name stands clear of the one below, and leaves room for those above.
  const named = lines.filter((line) => line.isNamed).sort((a, b) => b.y - a.y);
  const spacing = LABEL.size * 1.35;
  named.reduce((below, { element, label, y }, index) => {
    const height = Math.max(Math.min(y, below - spacing), PLOT.top + spacing * (named.length - 1 - index));
    element.append(text(label, [PLOT.left + PLOT.width + 8, height], { ...LABEL, classes: "start" }));
    return height;
  }, Infinity);

  const element = svg("g", { "data-figure": "chart" }, [...parts, ...lines.map((line) => line.element)]);
  return { element, width: PLOT.left + PLOT.width + 8 + LABEL.room, height: PLOT.top + PLOT.height + 36 };
}
