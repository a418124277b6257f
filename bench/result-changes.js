const stateOf = (result) => result?.severity ?? result?.status ?? 'none';

/** Counts, by rule, the results whose state differs under the same id, and lists each finding that came or went. */
export function printChanges(before, after) {
  const [earlier, later] = [before, after].map((results) => new Map(results.map((result) => [result.id, result])));
  const counts = new Map();
  for (const id of new Set([...earlier.keys(), ...later.keys()])) {
    const [was, is] = [earlier.get(id), later.get(id)];
    const change = `${stateOf(was)} -> ${stateOf(is)}`;
    if (stateOf(was) === stateOf(is)) continue;
    const { rule, doc, message, severity } = [is, was].find((result) => result?.severity) ?? is ?? was;
    counts.set(`${rule}: ${change}`, (counts.get(`${rule}: ${change}`) ?? 0) + 1);
    if (severity) console.log(`  ${change}  ${doc.path}:${doc.line}  ${rule}  ${message}`);
  }
  for (const [change, count] of [...counts].sort()) console.log(`  ${String(count).padStart(5)}  ${change}`);
}
