// A plan as text. Its values are texts, whole numbers, switches and lists, which TOML writes as JSON does.

const written = (value) => (Array.isArray(value) ? `[${value.map(written).join(", ")}]` : JSON.stringify(value));

const lines = (table) =>
  Object.entries(table)
    .map(([key, value]) => `${/^\w+$/.test(key) ? key : written(key)} = ${written(value)}\n`)
    .join("");

export const tomlOf = ({ section = [], ...book }) =>
  [lines(book), ...section.map((table) => `[[section]]\n${lines(table)}`)].join("\n");
