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

const ruler = document.createElement("canvas").getContext("2d");

/** @type {(words: string, size: number) => number} */
function widthOf(words, size) {
  if (!ruler) return words.length * size;
  ruler.font = "bold 100px system-ui, sans-serif";
  return (ruler.measureText(words).width * size) / 100;
}

/**
 * Text centred on a height. To fit its room it shrinks by up to a third, and then loses its end.
 * @param {string} words
 * @param {Point} at
 * @param {{size: number, room?: number, classes?: string}} style
 */
function text(words, [x, y], { size, room = Infinity, classes = "" }) {
  const fitted = Math.max(size * 0.66, Math.min(size, (size * room) / widthOf(words, size)));
  const letters = [...words].slice(0, 80);
  let shown = letters.join("");
  while (widthOf(shown, fitted) > room + 0.5 && letters.pop()) shown = `${letters.join("")}…`;
  return svg("text", { x, y: y + fitted * 0.35, "font-size": fitted, class: classes }, [shown]);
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
  return [outline, text(label, [x, y], { size, room: width - 5 })];
}

/**
 * Sets blocks in a row or a column, each centred across it.
 * @param {"row" | "column"} direction
 * @param {Block[]} blocks
 * @param {number} gap
 * @returns {Block}
 */
function arrange(direction, blocks, gap) {
  const isRow = direction === "row";
  const across = Math.max(...blocks.map((block) => (isRow ? block.height : block.width)));
  let along = -gap;
  const placed = blocks.map(({ element, width, height }) => {
    const [x, y] = isRow ? [along + gap, (across - height) / 2] : [(across - width) / 2, along + gap];
    along += gap + (isRow ? width : height);
    return svg("g", { transform: `translate(${x} ${y})` }, [element]);
  });
  return { element: svg("g", {}, placed), width: isRow ? along : across, height: isRow ? across : along };
}

/**
 * The picture as a file. Styles become attributes, which any program that reads SVG understands.
 * @param {SVGSVGElement} picture
 */
function standalone(picture) {
  const painted = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linejoin"];
  const written = ["fill", "font-family", "font-weight", "font-style", "text-anchor"];
  picture.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  const originals = picture.querySelectorAll(":not(g, title)");
  copy.querySelectorAll(":not(g, title)").forEach((element, at) => {
    const style = getComputedStyle(originals[at]);
    for (const property of element.tagName === "text" ? written : painted) {
      element.setAttribute(property, style.getPropertyValue(property));
    }
  });
  copy.setAttribute("width", String(picture.viewBox.baseVal.width));
  copy.setAttribute("height", String(picture.viewBox.baseVal.height));
  return new XMLSerializer().serializeToString(copy);
}
