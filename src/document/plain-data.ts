/** Drops absent fields, so that a document is the same after a trip through JSON. */
export function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  const present = {} as Fields;
  for (const key in fields) if (fields[key] !== undefined) present[key] = fields[key];
  return present;
}
