// The players' scores, up to the current step.

const PLOT = { left: 40, top: 34, right: 88, bottom: 24 };
const NAME = { size: 14, spacing: 18 };
/** With more players than this, only the one who has just rolled is picked out. */
const MOST_LINES = 10;

/** @type {(run: Run, ring: Figure, step: number, room: Room) => Block} */
function drawChart({ scores, last }, ring, step, room) {
  const [width, height] = [room.width - PLOT.left - PLOT.right, room.height - PLOT.top - PLOT.bottom];
  const highest = [...scores.values()]
    .flatMap(({ points }) => points)
    .reduce((most, [, y]) => Math.max(most, y), 1);
  const wanted = Math.max(1, highest / Math.floor(height / 32));
  const magnitude = 10 ** Math.floor(Math.log10(wanted));
  const tick = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= wanted) ?? 10);
  const top = Math.ceil(highest / tick) * tick;
  /** @type {(point: Point) => Point} */
  const at = ([when, score]) => [PLOT.left + (width * when) / last, PLOT.top + height * (1 - score / top)];

  const isCrowded = scores.size > Math.min(MOST_LINES, 1 + height / NAME.spacing);
  const parts = [
    text(isCrowded ? "Scores, with the others in grey" : "Scores", [PLOT.left, 10], {
      size: 15,
      room: room.width - PLOT.left,
      classes: "title start",
    }),
    text("rolls", [PLOT.left + width / 2, room.height - 10], { size: 13, classes: "note" }),
  ];
  for (let score = 0; score <= top; score += tick) {
    const [start, end] = [at([0, score]), at([last, score])];
    parts.push(svg("polyline", { class: "grid", points: listed([start, end]) }));
    parts.push(
      text(String(score), [start[0] - 4, start[1]], { size: 13, room: PLOT.left - 4, classes: "note end" }),
    );
  }

  const lines = [...scores].map(([key, { label, points, end }]) => {
    const past = points.filter(([when]) => when <= step);
    past.push([Math.min(step, end), past[past.length - 1][1]]);
    const stairs = past.flatMap(([when, score], index) => [
      at([when, past[Math.max(index - 1, 0)][1]]),
      at([when, score]),
    ]);
    const { mark, tag } = ring.items.get(key) ?? {};
    const isNamed = !isCrowded || mark === "changed" || tag === "winner";
    return {
      key,
      label: step >= end ? `✕ ${label}` : label,
      stairs,
      isNamed,
      y: stairs[stairs.length - 1][1],
    };
  });
  const crowd = lines.filter((line) => !line.isNamed).map(({ stairs }) => `M${listed(stairs)}`);
  parts.push(svg("path", { class: "crowd", d: crowd.join("") }));

  // From the bottom up, each name stands clear of the one below, and leaves room for those above.
  const series = lines.filter((line) => line.isNamed).sort((a, b) => b.y - a.y);
  const labels = abbreviated(series, PLOT.right - 6);
  series.reduce((below, { key, stairs, y }, index) => {
    const level = Math.max(
      Math.min(y, below - NAME.spacing),
      PLOT.top + NAME.spacing * (series.length - 1 - index),
    );
    const name = text(labels.get(key) ?? "", [PLOT.left + width + 6, level], {
      size: NAME.size,
      room: PLOT.right - 6,
      classes: "start",
    });
    const element = svg("g", { class: "series" }, [svg("polyline", { points: listed(stairs) }), name]);
    element.style.setProperty("--hue", String(210 + key * 137.5));
    parts.push(element);
    return level;
  }, Infinity);
  return named("chart", group(parts, room.width, room.height));
}
