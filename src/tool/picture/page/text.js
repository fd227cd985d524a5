// Text in a picture: measured, fitted, and never too small to read.

const SMALLEST_TEXT = 11.1;

const ruler = document.createElement("canvas").getContext("2d");

/** @type {(words: string, size: number, weight?: "bold" | "normal") => number} */
function widthOf(words, size, weight = "bold") {
  if (!ruler) return words.length * size;
  ruler.font = `${weight} 100px system-ui, sans-serif`;
  return (ruler.measureText(words).width * size) / 100;
}

/**
 * Text centred on a height. It shrinks to fit its room, as far as it may.
 * @param {string} words
 * @param {Point} at
 * @param {{size: number, room?: number, classes?: string}} style
 */
function text(words, [x, y], { size, room, classes = "" }) {
  const fitted = Math.max(SMALLEST_TEXT, Math.min(size, room ? room / widthOf(words, 1) : size));
  return svg("text", { x, y: y + fitted * 0.35, "font-size": fitted, class: classes }, [words]);
}

/** @type {(at: Point) => SVGElement} */
function ellipsis([x, y]) {
  return text("…", [x, y - 4], { size: 14, classes: "note" });
}

/**
 * Labels by key that fit a room. A long one loses its middle, unless that is where it differs from
 * another: then it skips to the difference.
 * @type {(items: {key: number, label: string}[], room: number) => Map<number, string>}
 */
function abbreviated(items, room) {
  const names = items.map(({ label }) =>
    [...new Intl.Segmenter().segment(label)].map((part) => part.segment),
  );
  const short = names.map((letters) => cut(letters, room, 0.5));
  const labels = names.map((letters, at) => {
    const twins = names.filter((_, other) => other !== at && short[other] === short[at]);
    if (twins.length === 0) return short[at];
    const shared = (/** @type {string[]} */ twin) =>
      [...letters, ""].findIndex((letter, nth) => letter !== twin[nth]);
    return cut([letters[0], "…", ...letters.slice(Math.max(1, Math.max(...twins.map(shared)) - 1))], room, 0);
  });
  return new Map(items.map(({ key }, at) => [key, labels[at]]));
}

/**
 * As many letters as fit a room, with a share of them taken from the end.
 * @type {(letters: string[], room: number, share: number) => string}
 */
function cut(letters, room, share) {
  let [shown, kept] = [letters.join(""), Math.min(letters.length, 30)];
  while (widthOf(shown, SMALLEST_TEXT) > room && --kept > 0) {
    const tail = Math.floor(kept * share);
    shown = [...letters.slice(0, kept - tail), "…", ...letters.slice(letters.length - tail)].join("");
  }
  return shown;
}

/**
 * Things in as few lines of a width as hold them.
 * @template T
 * @param {T[]} things
 * @param {number} width
 * @param {(thing: T) => number} measure
 */
function wrapped(things, width, measure) {
  /** @type {T[][]} */
  const lines = [];
  let used = Infinity;
  for (const thing of things) {
    if (used + measure(thing) > width) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(thing);
    used += measure(thing);
  }
  return lines;
}

/** @type {(words: string, width: number, size: number, classes?: string) => Block} */
function paragraph(words, width, size, classes = "") {
  const lines = wrapped(words.split(" "), width, (word) => widthOf(`${word} `, size, "normal"));
  const texts = lines.map((line, at) =>
    text(line.join(" "), [0, size * 1.3 * (at + 0.5)], { size, classes: `start ${classes}` }),
  );
  return group(texts, width, size * 1.3 * lines.length);
}
