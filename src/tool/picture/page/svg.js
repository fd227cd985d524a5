// Making SVG elements, arranging them, and saving them.

const SVG = "http://www.w3.org/2000/svg";

/**
 * Strings become text nodes, so a name is never read as markup.
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(SVGElement | string)[]} children
 * @returns {SVGElement}
 */
function svg(name, attributes, children = []) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, typeof value === "number" ? String(+value.toFixed(1)) : value);
  }
  element.append(...children);
  return element;
}

/** @type {(length: number) => number[]} */
const range = (length) => Array.from({ length }, (_, at) => at);

/** @type {(points: number[][]) => string} */
const listed = (points) => points.map((point) => point.map((part) => Math.round(part * 10) / 10)).join(" ");

/** @type {(parts: SVGElement[], width: number, height: number) => Block} */
const group = (parts, width, height) => ({ element: svg("g", {}, parts), width, height });

/** @type {(block: Block, corner: Point) => SVGElement} */
const placed = ({ element }, corner) => svg("g", { transform: `translate(${listed([corner])})` }, [element]);

/** @type {(title: string, block: Block) => Block} */
function named(title, block) {
  block.element.dataset.figure = title;
  return block;
}

/**
 * A node or a cell, which carries what it stands for.
 * @param {Item} item
 * @param {"node" | "cell"} kind
 * @param {SVGElement[]} parts
 */
function itemGroup({ key, label, score, mark, tag }, kind, parts) {
  const data = { "data-key": key, "data-label": label, "data-score": score ?? "", "data-tag": tag ?? "" };
  return svg("g", { class: `${kind} ${mark ?? ""}`, ...data }, [svg("title", {}, [label]), ...parts]);
}

/**
 * A labelled box round a centre.
 * @param {string} label
 * @param {Point} centre
 * @param {{width: number, height: number, size: number, rx?: number}} style
 */
function box(label, [x, y], { width, height, size, rx = 0 }) {
  const outline = svg("rect", { class: "box", x: x - width / 2, y: y - height / 2, width, height, rx });
  return [outline, text(label, [x, y], { size, room: width - 4 })];
}

/**
 * Sets blocks in a row or a column.
 * @param {"row" | "column"} direction
 * @param {Block[]} blocks
 * @param {number} gap
 * @param {"middle" | "start"} align Where each lies across it.
 */
function arrange(direction, blocks, gap, align = "middle") {
  const isRow = direction === "row";
  const across = Math.max(0, ...blocks.map((block) => (isRow ? block.height : block.width)));
  let along = -gap;
  const parts = blocks.map((block) => {
    const start = along + gap;
    const aside = align === "start" ? 0 : (across - (isRow ? block.height : block.width)) / 2;
    along = start + (isRow ? block.width : block.height);
    return placed(block, isRow ? [start, aside] : [aside, start]);
  });
  return isRow ? group(parts, along, across) : group(parts, across, along);
}

/**
 * The picture as a file. Styles become attributes, which any program that reads SVG understands.
 * @param {SVGElement} picture
 */
function standalone(picture) {
  const painted = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linejoin"];
  const written = ["fill", "font-family", "font-weight", "font-style", "text-anchor"];
  // Only an element in the document has styles. All are read first, since a write makes them stale.
  const shapes = [...document.body.appendChild(picture).querySelectorAll(":not(g, title)")];
  const styles = shapes.map((shape) => {
    const style = getComputedStyle(shape);
    return (shape.tagName === "text" ? written : painted).map((name) => [name, style.getPropertyValue(name)]);
  });
  picture.remove();
  shapes.forEach((shape, at) => styles[at].forEach(([name, value]) => shape.setAttribute(name, value)));
  return new XMLSerializer().serializeToString(picture);
}
