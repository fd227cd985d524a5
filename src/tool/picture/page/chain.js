// A list in one row. A removed node is lifted out of it, and the new links pass underneath.

const NODE = { height: 22, size: 14, rx: 6 };
/** The least room for the arrows between two nodes. */
const LINK_LENGTH = 14;
/** How far each arrow of a pair lies from the line between two nodes. */
const LANE = 4;

/**
 * The least width of a node or a cell that holds any of so many ids.
 * @param {number} places
 */
function idWidth(places) {
  return Math.max(22, widthOf(String(Math.max(places - 1, 0)), NODE.size - 1) + 6);
}

/** @type {(list: Figure, room: number) => number} */
function nodesThatFit({ shape: { places = 2 } }, room) {
  return Math.floor((room + LINK_LENGTH) / (idWidth(places - 2) + LINK_LENGTH));
}

/**
 * @param {Figure} figure
 * @param {number} room
 * @param {number[]} keys The nodes at the start of the sweep. If all fit, each keeps its place.
 * @returns {Block}
 */
function drawChain(figure, room, keys) {
  const least = idWidth((figure.shape.places ?? 2) - 2);
  const most = nodesThatFit(figure, room);
  const row = (keys.length <= most ? keys : [...figure.items.keys()]).map(
    (key) => figure.items.get(key) ?? { key, label: "" },
  );
  const slots = excerpt(row.length, most, changesIn(row), [0, row.length - 1]);
  const pitch = Math.min(least + 32, (room + LINK_LENGTH) / slots.length);
  const width = least + (pitch - least - LINK_LENGTH) / 3;
  const [y, end] = [36, pitch * (slots.length - 1) + width];
  const x = (/** @type {number} */ key) =>
    width / 2 +
    pitch *
      slotOf(
        slots,
        row.findIndex((item) => item.key === key),
      );

  const drawn = slots.flatMap(({ at, size }) => (size === 1 && row[at].label ? [row[at]] : []));
  const links = linkArrows(figure, drawn, 5, (link, from, to) => {
    const way = link === "next" ? 1 : -1;
    // The sentinels' outer links lead nowhere.
    if (Math.sign(to - from) !== way) return null;
    const edge = way * (width / 2 + 1);
    return [x(from) + edge, x(to) - edge].map((x) => [x, y - way * LANE]);
  });
  const nodes = drawn.map((item) => {
    const [place, style] = [x(item.key), { ...NODE, width }];
    if (item.mark !== "removed") return itemGroup(item, "node", box(item.label, [place, y], style));
    const parts = [...box(item.label, [place, 17], { ...style, height: 18 }), cursor([place, 7])];
    return steppedAside(itemGroup(item, "node", parts), [place, y], [place, 17]);
  });
  const gaps = slots.filter(({ size }) => size > 1).map(({ at }) => ellipsis([x(row[at].key), y]));
  if (gaps.length === 0) return group([...links, ...nodes], end, 48);
  const whole = overview(figure, drawn, (share, length) =>
    [-1, 1].map((side) => [share * end, 55 + (side * length) / 2]),
  );
  return group([...links, ...nodes, ...gaps, whole], end, 60);
}
