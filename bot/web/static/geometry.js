/** Cells and the straight lines between them. Knows nothing of the document. */

/** @import {Cell, Line} from "./protocol.js" */
/** @typedef {{rows: number, columns: number}} Size */

const EIGHTH_TURN = Math.PI / 4;

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(cell: Cell, size: Size) => boolean} */
export const isInside = ([row, column], { rows, columns }) =>
  row >= 1 && row <= rows && column >= 1 && column <= columns;

/**
 * Whether two cells share a row, a column or a diagonal.
 * @param {Line} line
 */
export function isStraight([start, end]) {
  const down = Math.abs(end[0] - start[0]);
  const right = Math.abs(end[1] - start[1]);
  return down === 0 || right === 0 || down === right;
}

/**
 * @param {Line} line A straight one.
 * @returns {Cell[]}
 */
export function cellsOn([start, end]) {
  const down = end[0] - start[0];
  const right = end[1] - start[1];
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(right)) + 1 }, (_, i) => [
    start[0] + Math.sign(down) * i,
    start[1] + Math.sign(right) * i,
  ]);
}

/**
 * The line from `start` that comes closest to `point`, in one of eight directions.
 * @param {Cell} start
 * @param {Cell} point In fractions of cells. It may lie outside the grid.
 * @param {Size} size
 * @returns {Line}
 */
export function snap(start, point, size) {
  const down = point[0] - start[0];
  const right = point[1] - start[1];
  const angle = Math.round(Math.atan2(down, right) / EIGHTH_TURN) * EIGHTH_TURN;
  const stepDown = Math.round(Math.sin(angle));
  const stepRight = Math.round(Math.cos(angle));
  /** @type {(steps: number) => Cell} */
  const after = (steps) => [start[0] + stepDown * steps, start[1] + stepRight * steps];

  let steps = Math.round((down * stepDown + right * stepRight) / (stepDown ** 2 + stepRight ** 2));
  while (!isInside(after(steps), size)) steps -= 1;
  return [start, after(steps)];
}

/**
 * Where a line starts, how long it is in cell widths, and its angle in radians.
 * @param {Line} line
 */
export function measure([[row, column], end]) {
  const down = end[0] - row;
  const right = end[1] - column;
  return { row, column, length: Math.hypot(down, right), angle: Math.atan2(down, right) };
}
