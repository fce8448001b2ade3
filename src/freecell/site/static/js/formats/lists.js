// Small helpers for arrays.

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** @template T @param {T[]} items @returns {[T, T][]} */
export const pairwise = (items) => items.slice(1).map((item, index) => [items[index], item]);

/** @template T @param {T[]} items */
export const last = (items) => items[items.length - 1];

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {unknown[]} items */
export const areDistinct = (items) => new Set(items).size === items.length;

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
