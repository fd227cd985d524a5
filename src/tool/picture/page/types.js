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
 * @property {number[] | null} [dice]
 * @property {Removal} [removal]
 */

/** @typedef {{cell: number, from: number, to: number, moves: number}} Removal */
/** @typedef {{title: string, note: string, shape: Shape, set: Item[]}} Delta */
/** @typedef {{caption: string, text: string, stage: boolean, figures: Delta[]}} Frame */

/** @typedef {(number | null)[]} Cells An array's ids, with null in a dead cell. */
/** @typedef {Delta & {items: Map<number, Item>, before: Cells, cells: Cells}} Figure */
/** @typedef {{label: string, points: Point[], end: number}} Series A player's scores, by step. */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{width: number, height: number}} Room */
/** @typedef {Room & {element: SVGElement}} Block Drawn from (0, 0). */
/** @typedef {{at: number, size: number}} Slot One position, or a gap that stands for several. */
