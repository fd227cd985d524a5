// A circular list. A seat keeps its place, so the links are seen to pass over those who left.

/** With more seats than this, nodes are dots with their labels outside. */
const MOST_DISCS = 24;

/** @type {(figure: Figure) => Block} */
function drawRing(figure) {
  const { places = 1, outside, heading } = figure.shape;
  const isCrowded = places > MOST_DISCS;
  const disc = isCrowded ? 5 : places > 8 ? 36 : 48;
  const radius = Math.max(isCrowded ? 230 : 190, (places * (isCrowded ? 26 : 108)) / (2 * Math.PI));
  const textSize = Math.max(19, radius / 13);
  const middle = radius + (isCrowded ? 165 : 3 * disc + 14);

  const angleOf = (/** @type {number} */ key) => (2 * Math.PI * key) / places;
  /** @type {(angle: number, distance: number) => Point} Clockwise from the top. */
  const polar = (angle, distance) => [
    middle + distance * Math.sin(angle),
    middle - distance * Math.cos(angle),
  ];
  /** @type {(from: number, to: number, distance: number) => Point[]} */
  const arc = (from, to, distance) => {
    const pieces = Math.ceil((Math.abs(to - from) * distance) / 14);
    return Array.from({ length: pieces + 1 }, (_, at) => polar(from + ((to - from) * at) / pieces, distance));
  };

  /** @type {Parameters<typeof linkArrows>[1]} */
  const route = (link, from, to) => {
    const way = link === "next" ? 1 : -1;
    const seats = (way * (to - from) + places) % places || places;
    const edge = (way * (disc + 2)) / radius;
    return arc(angleOf(from) + edge, angleOf(from + way * seats) - edge, radius + way * (isCrowded ? 4 : 8));
  };

  /** @type {(item: Item, distance: number) => SVGElement} */
  const node = (item, distance) => {
    const [x, y] = polar(angleOf(item.key), distance);
    const outline = svg("circle", { class: "box", cx: x, cy: y, r: disc });
    const label = isCrowded ? spokeLabel(item, [x, y], angleOf(item.key)) : discLabel(item, [x, y], disc);
    return itemGroup(item, "node", [outline, ...label]);
  };

  const aside = radius + (isCrowded ? 22 : 2 * disc + 12);
  const items = [...figure.items.values()];
  const gone = items.find((item) => item.mark === "removed");
  const parts = [...linkArrows(figure, route, isCrowded ? 5 : 10)];
  for (const item of items) {
    const angle = angleOf(item.key);
    if (item !== gone) parts.push(node(item, radius));
    else if (!outside) parts.push(steppedAside(node(item, aside), polar(angle, radius), polar(angle, aside)));
    if (item.tag) {
      const reach = (Math.abs(Math.sin(angle)) * widthOf(item.tag, textSize)) / 2 + textSize * 0.8;
      parts.push(text(item.tag, polar(angle, radius - disc - reach), { size: textSize, classes: "tag" }));
    }
  }
  if (outside) {
    const it = { key: gone?.key ?? outside.beside, label: outside.label, tag: outside.tag };
    const element = node(it, isCrowded && !gone ? radius + 85 : aside);
    element.classList.add("outside");
    parts.push(element);
  }

  if (heading) {
    const ends = heading === "next" ? [0.7, 5.6] : [5.6, 0.7];
    parts.push(arrow(arc(ends[0], ends[1], radius / 3.8), radius / 14, { class: `heading ${heading}` }));
  }
  const words = heading ? { next: "forward", prev: "backward" }[heading] : figure.note;
  parts.push(
    text(words, [middle, middle], { size: textSize, room: heading ? radius / 2.3 : radius, classes: "note" }),
  );
  const ring = {
    element: svg("g", { "data-figure": figure.title }, parts),
    width: 2 * middle,
    height: 2 * middle,
  };
  return arrange("column", [ring, linkLegend(textSize * 0.85)], 0);
}

/** @type {(item: Item, centre: Point, disc: number) => SVGElement[]} */
function discLabel({ label, score, tag }, [x, y], disc) {
  const below = tag === "it" ? "“it”" : score?.toString();
  if (below === undefined)
    return [text(label, [x, y], { size: disc * (label.length > 3 ? 0.55 : 0.8), room: disc * 1.8 })];
  return [
    text(label, [x, y - disc / 4], { size: disc / 2, room: disc * 1.8 }),
    text(below, [x, y + disc / 2.7], { size: disc / 1.8, room: disc * 1.4, classes: "title" }),
  ];
}

/** @type {(item: Item, dot: Point, angle: number) => SVGElement[]} */
function spokeLabel({ label, score, tag }, [x, y], angle) {
  const isLeft = angle > Math.PI;
  const words = tag === "it" ? `“it” ${label}` : score === undefined ? label : `${label}: ${score}`;
  const style = { size: 24, room: score === undefined ? 66 : 125, classes: isLeft ? "end" : "start" };
  const element = text(words, [isLeft ? -11 : 11, 0], style);
  element.setAttribute(
    "transform",
    `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI + (isLeft ? 90 : -90)})`,
  );
  return [element];
}
