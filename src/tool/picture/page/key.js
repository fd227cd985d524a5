// The key: what each colour and each kind of line means.

/** @typedef {[sample: "arrow" | "box" | "cursor" | "ticks", classes: string, words: string]} KeyEntry */

/** @type {KeyEntry[]} */
const LINKS = [
  ["arrow", "next", "next"],
  ["arrow", "prev", "prev"],
  ["arrow", "relinked", "new link"],
];

/** @type {Record<"entities" | "goose" | "dice" | "calc" | "large", KeyEntry[]>} */
const KEYS = {
  entities: [
    ...LINKS,
    ["box", "sentinel", "sentinel"],
    ["cursor", "cursor", "cursor"],
    ["box", "removed", "removed"],
    ["arrow", "move", "one move"],
    ["box", "moved", "moved"],
    ["box", "dead", "dead cell"],
    ["box", "hit", "hit"],
  ],
  goose: [...LINKS, ["box", "changed", "front"], ["box", "active", "“it”"]],
  dice: [
    ...LINKS,
    ["box", "active", "whose turn"],
    ["box", "changed", "just rolled"],
    ["box", "removed", "out"],
  ],
  calc: [
    ["box", "changed", "just placed"],
    ["box", "removed", "dropped"],
  ],
  large: [
    ["ticks", "seen", "in view"],
    ["ticks", "unseen", "the rest"],
  ],
};

/** @type {Record<KeyEntry[0], (classes: string) => SVGElement>} */
const SAMPLES = {
  arrow: (classes) =>
    arrow(
      [
        [0, 8],
        [16, 8],
      ],
      6,
      { class: classes },
    ),
  box: (classes) => svg("g", { class: classes }, box("", [8, 8], { width: 14, height: 11, size: 0, rx: 2 })),
  cursor: () => cursor([8, 12]),
  ticks: (classes) => svg("path", { class: classes, d: "M3 4v8M8 4v8M13 4v8" }),
};

/** @type {(entries: KeyEntry[], width: number) => Block} */
function drawKey(entries, width) {
  const blocks = entries.map(([sample, classes, words]) => {
    const label = text(words, [20, 8], { size: 12, classes: "note start" });
    return group([SAMPLES[sample](classes), label], 20 + widthOf(words, 12, "normal"), 16);
  });
  const rows = wrapped(blocks, width, (block) => block.width + 9);
  const key = arrange(
    "column",
    rows.map((row) => arrange("row", row, 9)),
    0,
  );
  key.element.classList.add("key");
  return key;
}
