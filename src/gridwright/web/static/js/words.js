// Small pieces of English.

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A name from the server, such as "largest-blocks", as a label. */
export const labelOf = (name) => capitalized(`${name}`.replace(/[-_]/g, " "));

export const cellName = ([row, column]) => `Row ${row + 1}, column ${column + 1}`;

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
