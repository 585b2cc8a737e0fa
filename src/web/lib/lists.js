/** @type {<T>(list: T[]) => T | undefined} */
export const lastOf = (list) => list[list.length - 1];

/** @param {number} count */
export const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {<T>(list: T[]) => T[]} */
export const distinct = (list) => [...new Set(list)];

/** @param {unknown[]} texts of which the empty and the false are left out */
export const joined = (texts, separator = " · ") => texts.filter(Boolean).join(separator);
