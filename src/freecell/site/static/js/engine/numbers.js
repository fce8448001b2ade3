/** "32,000". @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/** "1 move", "2 moves". @param {number} number @param {string} noun */
export const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
