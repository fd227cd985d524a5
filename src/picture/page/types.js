// The shapes of the data, for the type checker. `scene.rs` and `mod.rs` write them.

/**
 * @typedef {object} Item A node or a cell.
 * @property {number} key
 * @property {string} label
 * @property {number} [score]
 * @property {{prev: number, next: number, relinked?: boolean}} [links]
 * @property {"sentinel" | "changed" | "moved" | "removed" | "hit"} [mark]
 * @property {string} [tag]
 */

/**
 * @typedef {object} Shape
 * @property {"chain" | "ring" | "array" | "stack" | "value"} kind
 * @property {number} [places]
 * @property {{label: string, tag: string, beside: number} | null} [outside]
 * @property {"next" | "prev" | null} [heading]
 */

/** @typedef {{title: string, note: string, shape: Shape, items: Map<number, Item>}} Figure */
/** @typedef {{title: string, note: string, shape: Shape, set: Item[], unset: number[]}} Delta */
/** @typedef {{caption: string, text: string, figures: Delta[]}} Frame */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{element: SVGElement, width: number, height: number}} Block Drawn from (0, 0). */
/** @typedef {"wide" | "narrow"} Room */
/** @typedef {{label: string, points: Point[], end: number}} Series A player's scores, by step. */
