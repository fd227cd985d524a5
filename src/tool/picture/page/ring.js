// A circular list. The nodes share the ring evenly, and so grow as others leave.

/** The radius of a node, and the least room for the arrows between two. */
const DISC = { least: 25, most: 52, link: 17 };
/** A ring of no more than this keeps its empty seats, for it has no need of their room. */
const FIXED_SEATS = 6;

/** @type {Record<string, string>} How a tag is written in a node. */
const TAGS = { it: "“it”", winner: "won" };

/** @type {(figure: Figure, size: number) => Block} */
function drawRing(figure, size) {
  const { outside, heading, dice } = figure.shape;
  const middle = size / 2;
  const longest = Math.max(...[...figure.items.values()].map(({ label }) => label.length));
  const least = Math.min(DISC.least + 2 * Math.max(0, longest - 5), Math.max(DISC.least, middle / 5));
  const seats = seatsOf(figure, Math.floor((Math.PI * (size - 2 * least)) / (2 * least + DISC.link)));
  const share = (Math.PI * size - seats.length * DISC.link * 1.6) / (2 * seats.length + 2 * Math.PI);
  const disc = Math.max(least, Math.min(share, DISC.most, middle / 4.2));
  const radius = middle - disc - 2;

  const step = (2 * Math.PI) / seats.length;
  /** @type {(angle: number, distance: number) => Point} Clockwise from the top. */
  const polar = (angle, distance) => [
    middle + distance * Math.sin(angle),
    middle - distance * Math.cos(angle),
  ];
  const seatOf = (/** @type {number} */ key) =>
    seats.findIndex((seat) => seat.some((item) => item.key === key));
  const drawn = seats.filter((seat) => seat.length === 1).flat();
  const gone = drawn.find((item) => item.mark === "removed");

  const links = linkArrows(figure, drawn, disc / 4, (link, from, to) => {
    const way = link === "next" ? 1 : -1;
    const turn = step * ((way * (seatOf(to) - seatOf(from)) + seats.length) % seats.length || seats.length);
    const edge = (disc + 2) / radius;
    return arc(seatOf(from) * step + way * edge, way * (turn - 2 * edge)).map((angle) => {
      // A link bends inwards round the node that has just left.
      const apart = gone ? Math.acos(Math.cos(angle - seatOf(gone.key) * step)) : Math.PI;
      const span = Math.min(step - edge, 4.5 * edge);
      const bend = Math.cos((Math.PI / 2) * Math.min(1, apart / span)) ** (span > 2 * edge ? 2 : 1);
      return polar(angle, radius + (way * disc) / 6 - bend * (disc * 1.2 + 6));
    });
  });

  const it = outside && { key: gone?.key ?? -1, label: outside.label, tag: outside.tag };
  const labels = abbreviated([...drawn, ...(it && !gone ? [it] : [])], disc * 1.85);
  /** @type {(item: Item, centre: Point) => SVGElement} */
  const node = (item, centre) => {
    const element = itemGroup(item, "node", drawDisc(item, labels.get(item.key) ?? "", centre, disc));
    element.classList.toggle("outside", item === it);
    element.classList.toggle("active", item === it || Boolean(heading && item.tag));
    return element;
  };
  const parts = seats.flatMap(([first, ...others], seat) => {
    const centre = polar(seat * step, radius);
    if (others.length > 0) return [text(`+${others.length + 1}`, centre, { size: 14, classes: "note" })];
    return first ? [node(it && first === gone ? it : first, centre)] : [];
  });
  if (it && !gone) parts.push(node(it, polar(seatOf(outside.beside) * step, radius - 2 * disc - 6)));

  if (heading) {
    const reach = Math.min((radius - disc) * 0.66, 95);
    const points = arc(0.5, 2 * Math.PI - 1).map((angle) =>
      polar(heading === "next" ? angle : -angle, reach),
    );
    const words = heading === "next" ? "forward" : "backward";
    parts.push(
      arrow(points, reach / 5, { class: `heading ${heading}` }),
      text(words, [middle, middle + (dice ? reach * 0.42 : 0)], { size: reach / 4.6, classes: "note" }),
      ...(dice ?? []).map((face, at) =>
        drawDie(face, [middle + (at - 0.5) * reach * 0.66, middle - reach * 0.14], reach * 0.56),
      ),
    );
  } else {
    parts.push(text(figure.note, [0, 8], { size: 14, classes: "note start" }));
  }
  if (drawn.length < figure.items.size) {
    const small = middle * 0.14;
    /** @type {(angle: number, distance: number) => Point} */
    const corner = (angle, distance) => [
      size - small - 4 + distance * Math.sin(angle),
      small + 4 - distance * Math.cos(angle),
    ];
    parts.push(
      overview(figure, drawn, (share, length) =>
        [-1, 1].map((side) => corner(2 * Math.PI * share, small + (side * length) / 2)),
      ),
    );
  }
  return named(figure.title, group([...links, ...parts], size, size));
}

/**
 * Who is in each seat, clockwise from the top: one node, none, or several that are left out.
 * @type {(figure: Figure, most: number) => Item[][]}
 */
function seatsOf({ items, shape: { places = 1 } }, most) {
  const all = [...items.values()];
  if (places <= FIXED_SEATS) return range(places).map((key) => all.filter((item) => item.key === key));
  if (all.length <= most) return all.map((item) => [item]);
  // The change goes at the top, and the gap at the bottom.
  const [focus, near] = [changesIn(all)[0], Math.floor(most / 2) - 1];
  const turned = [...all.slice(focus), ...all.slice(0, focus)];
  const alone = (/** @type {Item[]} */ some) => some.map((item) => [item]);
  return [...alone(turned.slice(0, near + 1)), turned.slice(near + 1, -near), ...alone(turned.slice(-near))];
}

/**
 * Angles close enough together to draw a curve through.
 * @type {(start: number, turn: number) => number[]}
 */
function arc(start, turn) {
  const pieces = Math.ceil(Math.abs(turn) * 24);
  return range(pieces + 1).map((at) => start + (turn * at) / pieces);
}

/** @type {(item: Item, label: string, centre: Point, radius: number) => SVGElement[]} */
function drawDisc({ score, tag }, label, [x, y], radius) {
  const isAlone = score === undefined && !tag;
  const word = TAGS[tag ?? ""] ?? tag;
  const [above, below] = score === undefined ? ["", word] : [word, String(score)];
  const size = radius * (isAlone ? 0.7 : 0.5);
  return [
    svg("circle", { class: "box", cx: x, cy: y, r: radius }),
    text(above ?? "", [x, y - radius * 0.58], { size: radius * 0.32 }),
    text(label, [x, isAlone ? y : y - radius * 0.1], { size, room: radius * 1.85, classes: "label" }),
    text(below ?? "", [x, y + radius * 0.46], {
      size: radius * (score === undefined ? 0.36 : 0.5),
      room: radius * 1.5,
      classes: "title",
    }),
  ];
}

/** For each face, its pips on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @type {(face: number, centre: Point, side: number) => SVGElement} */
function drawDie(face, [x, y], side) {
  const pips = [...PIPS[face - 1]].map(Number).map((at) => {
    const [across, down] = [(at % 3) - 1, Math.floor(at / 3) - 1].map((offset) => offset * side * 0.26);
    return svg("circle", { class: "pip", cx: x + across, cy: y + down, r: side / 10 });
  });
  const [outline] = box("", [x, y], { width: side, height: side, size: 0, rx: side / 6 });
  return svg("g", { class: "die" }, [outline, ...pips]);
}
