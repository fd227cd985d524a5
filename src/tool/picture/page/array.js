// An array, as a row before a removal and a row after it, with an arrow for each move.

const CELL = { height: 20, size: 14 };
/** The room over the first row, for the cursor. */
const CURSOR_HEIGHT = 8;

/**
 * @param {Cells} first The array before the removals.
 * @param {Removal[]} removals
 * @param {{width: number, gap: number}} room `gap` is the space between two rows.
 * @returns {Block}
 */
function drawArray(first, removals, { width: room, gap }) {
  const least = idWidth(first.length);
  const most = Math.floor(room / least);
  const columns = Math.min(first.length, most);
  const width = Math.min(least + 40, room / Math.max(columns, 1));
  const y = (/** @type {number} */ row) => CURSOR_HEIGHT + CELL.height / 2 + row * (CELL.height + gap);

  let cells = first;
  const rows = range(removals.length + 1).map((row) => {
    const [done, due] = /** @type {(Removal | undefined)[]} */ ([removals[row - 1], removals[row]]);
    if (done) cells = moved(cells, done);
    const foci = [done, due].flatMap((near) =>
      near ? [near.cell, near.to, near.from + near.moves - 1] : [],
    );
    const lastLive = cells.findLastIndex((id) => id !== null);
    const slots = excerpt(cells.length, most, foci.length > 0 ? foci : [0, lastLive], [cells.length - 1]);
    const parts = slots.map(({ at, size }, column) => {
      /** @type {Point} */
      const centre = [width * (column + 0.5), y(row)];
      if (size > 1) return ellipsis(centre);
      const label = String(cells[at] ?? "");
      const parts = box(label, centre, { ...CELL, width });
      if (!label) return svg("g", { class: "dead" }, parts.slice(0, 1));
      if (at === due?.cell) parts.push(cursor([centre[0] - width / 4, centre[1] - CELL.height / 2 - 1]));
      const hasMoved = done && at >= done.to && at < done.to + done.moves;
      return itemGroup(
        { key: at, label, mark: at === due?.cell ? "removed" : hasMoved ? "moved" : undefined },
        "cell",
        parts,
      );
    });
    return { slots, element: svg("g", { class: "row" }, parts) };
  });

  const arrows = removals.flatMap(({ from, to, moves }, row) => {
    const [above, below] = [rows[row].slots, rows[row + 1].slots];
    const [top, bottom] = [y(row) + CELL.height / 2 + 1, y(row + 1) - CELL.height / 2 - 1];
    return range(moves).flatMap((nth) => {
      const [start, end] = [slotOf(above, from + nth), slotOf(below, to + nth)];
      if (above[start].size > 1 && below[end].size > 1) return [];
      const [x1, x2] = [width * (start + 0.35), width * (end + 0.65)];
      // A lone move from far away would be too flat to read as a straight line.
      const bend = moves === 1 && start > end + 1 ? [x1, x2].map((x) => [x, top + gap / 3]) : [];
      const points = /** @type {Point[]} */ ([[x1, top], ...bend, [x2, bottom]]);
      return [arrow(points, 5, { class: "move", "data-from": from + nth, "data-to": to + nth })];
    });
  });
  return group(
    [...rows.map((row) => row.element), ...arrows],
    columns * width,
    y(removals.length) + CELL.height / 2,
  );
}
