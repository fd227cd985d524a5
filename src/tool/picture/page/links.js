// The arrows of a list: one for each `next` link and each `prev` link that the run recorded.

/** @type {(from: Point, to: Point) => Point} */
function unit([x1, y1], [x2, y2]) {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  return [(x2 - x1) / length, (y2 - y1) / length];
}

/**
 * A line through some points, with a head at the last.
 * @param {Point[]} points
 * @param {number} head
 * @param {Record<string, string | number>} attributes
 */
function arrow(points, head, attributes) {
  const [x, y] = points[points.length - 1];
  const [dx, dy] = unit(points[points.length - 2], [x, y]).map((part) => part * head);
  const corners = [
    [x, y],
    [x - dx - dy / 2, y - dy + dx / 2],
    [x - dx + dy / 2, y - dy - dx / 2],
  ];
  const shaft = [...points.slice(0, -1), [x - dx / 2, y - dy / 2]];
  const line = svg("polyline", { points: listed(shaft), pathLength: 1 });
  return svg("g", attributes, [line, svg("polygon", { points: listed(corners) })]);
}

/**
 * @param {Figure} figure
 * @param {Item[]} drawn The nodes whose links are drawn.
 * @param {number} head
 * @param {(link: "next" | "prev", from: number, to: number) => Point[] | null} route
 *   The way that a link takes, if it is drawn.
 */
function linkArrows({ items }, drawn, head, route) {
  return drawn.flatMap(({ key, links, mark }) => {
    if (!links || mark === "removed") return [];
    return /** @type {const} */ (["next", "prev"]).flatMap((link) => {
      const points = route(link, key, links[link]);
      const isNew = (link === "next" ? links : items.get(links.prev)?.links)?.relinked;
      const attributes = {
        class: `link ${link} ${isNew ? "relinked" : ""}`,
        "data-from": key,
        "data-to": links[link],
      };
      return points ? [arrow(points, head, attributes)] : [];
    });
  });
}

/**
 * Lets a removed node slide from its place to where it is drawn.
 * @type {(node: SVGElement, place: Point, drawn: Point) => SVGElement}
 */
function steppedAside(node, place, drawn) {
  node.style.setProperty("--from", `${place[0] - drawn[0]}px ${place[1] - drawn[1]}px`);
  return node;
}

/**
 * Points down at the node or cell that a sweep has reached.
 * @type {(tip: Point) => SVGElement}
 */
function cursor([x, y]) {
  return svg("path", { class: "cursor", d: `M${listed([[x, y]])}l-5-7h10z` });
}
