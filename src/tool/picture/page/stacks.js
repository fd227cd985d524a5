// A stack, and the value between two of them.

/** @type {(figures: Figure[], room: Room) => Block} */
function drawStacks(figures, room) {
  const gap = room.width > 600 ? 20 : 6;
  const width = Math.min(230, (room.width + gap) / figures.length - gap);
  const floor = Math.min(room.height - 30, 400);
  return arrange(
    "row",
    figures.map((figure) => drawStack(figure, width, floor)),
    gap,
  );
}

/** @type {(figure: Figure, width: number, floor: number) => Block} */
function drawStack({ title, note, shape, items }, width, floor) {
  const isValue = shape.kind === "value";
  const label = (/** @type {string} */ words, classes = "note") =>
    group([text(words, [width / 2, 14], { size: 18, room: width, classes })], width, 28);

  // As many from the top as leave room to count the rest.
  const fromTop = [...items.values()].sort((a, b) => b.key - a.key);
  let free = floor - 36;
  const rows = fromTop
    .map((item) => drawEntry(item, width - 12))
    .filter((row) => (free -= row.height + 4) >= 0);
  const hidden = (fromTop[0]?.key ?? -1) + 1 - rows.length;
  if (hidden > 0) rows.push(label(`${hidden} more`));
  if (items.size === 0) rows.push(label(isValue ? "none" : "empty"));

  const pile = arrange("column", isValue ? [label(title, "title"), ...rows] : rows, 4);
  const top = isValue ? (floor - pile.height) / 2 : floor - 6 - pile.height;
  const parts = [placed(pile, [(width - pile.width) / 2, top])];
  if (!isValue) {
    parts.push(svg("path", { class: "wall", d: `M1 0V${floor}H${width - 1}V0` }));
    parts.push(placed(label(note ? `${title}: ${note}` : title, "title"), [0, floor + 2]));
  }
  return named(title, group(parts, width, floor + 30));
}

/**
 * A number is never cut short, since any digit may be what tells it from its neighbour.
 * @type {(item: Item, width: number) => Block}
 */
function drawEntry(item, width) {
  const room = width - 8;
  const lines = Math.ceil(widthOf(item.label, 12) / room);
  const length = Math.ceil(item.label.length / lines);
  const height = Math.max(34, lines * 16 + 6);
  const texts = range(lines).map((line) => {
    const y = height / 2 + 16 * (line - (lines - 1) / 2);
    return text(item.label.slice(line * length, (line + 1) * length), [width / 2, y], {
      size: lines > 1 ? 14 : 22,
      room,
    });
  });
  const [outline] = box("", [width / 2, height / 2], { width, height, size: 0, rx: 5 });
  return group([itemGroup(item, "cell", [outline, ...texts])], width, height);
}
