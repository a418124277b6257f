import picocolors from 'picocolors';
import type { LocatedDeclaration, Locations, SnapshotLocations } from '../model/locations.js';
import { oneLine } from './escape.js';
import { snapshotReference, sourceReference } from './references.js';
import type { Colours } from './terminal.js';
import { LABELS } from './wording/labels.js';
import { LOCATE_LABELS } from './wording/query-labels.js';

function snapshotLines({ symbol, lang }: Locations, snapshot: SnapshotLocations, colours: Colours): string[] {
  const headings = LOCATE_LABELS[lang];
  const section = (heading: string, count: number, lines: string[]) =>
    count > 0 ? [`  ${heading} (${count})`, ...lines] : [];
  const declared = (heading: string, all: LocatedDeclaration[]) =>
    section(
      heading,
      all.length,
      all.flatMap((each) => [
        `    ${colours.cyan(oneLine(sourceReference(each)))}  ${each.kind} ${oneLine([...each.owners, each.name].join(' > '))}`,
        `      ${colours.dim(oneLine(each.excerpt))}`,
      ]),
    );
  const uses = snapshot.uses.map(
    ({ path, line, excerpt }) => `    ${colours.cyan(oneLine(`${path}:${line}`))}  ${oneLine(excerpt)}`,
  );
  if (snapshot.useCount > uses.length) uses.push(`    ${LABELS[lang].andMore(snapshot.useCount - uses.length)}`);
  const sections = [
    ...declared(headings.declarations, snapshot.declarations),
    ...declared(headings.implementations, snapshot.implementations),
    ...section(headings.uses, snapshot.useCount, uses),
  ];
  const title = oneLine(`${symbol} @ ${snapshot.role} ${snapshotReference(snapshot)}`);
  return [colours.bold(title), ...(sections.length > 0 ? sections : [`  ${headings.absent}`])];
}

export function renderLocations(locations: Locations, { colour = false } = {}): string {
  const colours = picocolors.createColors(colour);
  return `${locations.snapshots.map((each) => snapshotLines(locations, each, colours).join('\n')).join('\n\n')}\n`;
}
