import { grouped } from "./numbers.js";

/** Bad input. The message names the cause and is fit to show to a person. */
export class FreeCellError extends Error {
  name = "FreeCellError";
}

/** Someone's input as it may appear in a message. @param {unknown} value */
export function quote(value) {
  const text = String(value);
  return `“${text.length > 30 ? `${text.slice(0, 27)}…` : text}”`;
}

/** @param {string} name @param {unknown} value @param {[number, number]} range */
export function checkWhole(name, value, [least, most]) {
  const digits = typeof value === "bigint" || (typeof value === "string" && /^\d+$/.test(value));
  const number = digits ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number)) {
    if (number >= least && number <= most) return number;
  }
  const range = `from ${grouped(least)} to ${grouped(most)}`;
  throw new FreeCellError(`${name} must be a whole number ${range}, not ${quote(value)}.`);
}

/** One of PySolFC's numbers, as digits. @param {unknown} value */
export function checkPysolNumber(value) {
  const isExact = typeof value !== "number" || Number.isSafeInteger(value);
  const digits = /^0*([1-9]\d{0,19})$/.exec(isExact ? `${value}` : "")?.[1];
  if (digits) return digits;
  throw new FreeCellError(`A PySolFC deal number has up to 20 digits, not ${quote(value)}.`);
}

/** @param {string} name @param {unknown} value @param {string[]} choices */
export function checkChoice(name, value, choices) {
  if (typeof value === "string" && choices.includes(value)) return value;
  throw new FreeCellError(`${name} must be one of ${choices.join(", ")}, not ${quote(value)}.`);
}

/** A misspelt key, if ignored, would get the answer to another question.
 * @param {string} name @param {unknown} value @param {string[]} keys */
export function checkKeys(name, value, keys) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new FreeCellError(`The ${name} must be an object, not ${quote(value)}.`);
  }
  for (const key of Object.keys(value)) checkChoice(`A key of the ${name}`, key, keys);
}
