// Reading chances from tables, as solver/win/table.py, coarse.py and grid.py do, which explain it.

import { span, sum } from "./rules.js";

/** @typedef {(points: number[]) => number[]} LookUp Points and chances, the mover first. */

const NEIGHBOURS = 4;
const WHOLE = 2 ** 16 - 1;
export const LEAST_HOPE = 1e-6;

/** From the tables for 2, 3… players. @param {LookUp[]} tables @returns {LookUp} */
export const reader = (tables) => (points) =>
  points.length === 1 ? [1] : tables[points.length - 2](points);

/** @param {ArrayBuffer} bytes @param {number} side @returns {LookUp} */
export const exactTable = (bytes, side) => (points) => {
  const row = points.reduce((index, each) => index * side + each - 1, 0) * points.length;
  return [...new Float64Array(bytes).subarray(row, row + points.length)];
};

/** @param {ArrayBuffer} bytes @param {number[]} grid @returns {LookUp} */
export const coarseTable = (bytes, grid) => (points) => {
  const [stored, players] = [new Uint16Array(bytes), points.length];
  const blends = points.map((each) => shares(grid, each));
  const roots = points.map(() => 0);
  /** Choose a number of the grid for each seat in turn. @type {(seat: number, row: number, share: number) => void} */
  const blend = (seat, row, share) => {
    if (seat === players) {
      for (let each = 0; each < players; each++)
        roots[each] += share * stored[row * players + each];
    } else {
      for (const [place, part] of blends[seat])
        blend(seat + 1, row * grid.length + place, share * part);
    }
  };
  blend(0, 0, 1);
  return scaled(roots.map((root) => (Math.max(root, 0) / WHOLE) ** 2 + LEAST_HOPE));
};

/** So that they add up to 1. @param {number[]} weights */
export const scaled = (weights) => weights.map((weight) => weight / sum(weights));

/**
 * The places in the grid that these points are a blend of, each with its share.
 * @param {number[]} grid @param {number} points
 */
function shares(grid, points) {
  const below = grid.filter((each) => each < points).length;
  const first = Math.max(Math.min(below - NEIGHBOURS / 2, grid.length - NEIGHBOURS), 0);
  const near = span(first, Math.min(first + NEIGHBOURS, grid.length) - 1);
  /** @type {(own: number, other: number) => number} */
  const factor = (own, other) =>
    own === other
      ? 1
      : (scale(points) - scale(grid[other])) / (scale(grid[own]) - scale(grid[other]));
  return near.map((own) => [own, near.reduce((share, other) => share * factor(own, other), 1)]);
}

/** @param {number} points */
const scale = (points) => Math.sqrt(points * Math.sqrt(points));
