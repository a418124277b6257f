import type { DeclarationDifference } from '../../model/difference.js';
import type { Declaration } from '../../model/facts/declarations.js';
import { ROLES } from '../../model/facts/shapes.js';
import { addUnder } from '../../model/lists.js';
import type { LineRange } from '../../model/position.js';
import type { Snapshot } from '../../model/source.js';
import { changeBetween, fingerprintOf, type Part, shapedFile } from './fingerprint.js';

/** Deeper keys of an object or a config file count as part of their owner. */
const DEEPEST_KEY = 1;
/** A shorter declaration is like too many others for a match to mean a rename. */
const LEAST_PIECES_TO_MATCH = 8;

/** The declarations of one name in one file, such as a function with its overloads. */
export interface Unit {
  name: string;
  path: string;
  lines: LineRange;
  whole: Part;
  /** Without its members, which are units of their own. */
  own: Part;
  owner?: string;
}

export const qualifiedName = ({ owners, name }: Pick<Declaration, 'owners' | 'name'>): string =>
  [...owners, name].join('.');

export const rangeOf = ({ docLine, endLine }: Declaration): LineRange => ({ line: docLine, endLine });

function without(range: LineRange, holes: readonly LineRange[]): LineRange[] {
  const ranges: LineRange[] = [];
  let { line } = range;
  for (const hole of holes) {
    if (hole.line > line) ranges.push({ line, endLine: hole.line - 1 });
    line = Math.max(line, hole.endLine + 1);
  }
  return line <= range.endLine ? [...ranges, { line, endLine: range.endLine }] : ranges;
}

/** A file's declarations and their members, by qualified name. What stands in a function's body is the function's. */
export async function unitsIn(snapshot: Snapshot, path: string | undefined): Promise<Map<string, Unit>> {
  const units = new Map<string, Unit>();
  const file = path !== undefined && (await shapedFile(snapshot, path));
  if (!file) return units;
  const all = (await snapshot.analyse('facts', path))?.declarations ?? [];
  const listed = all.filter((each) => {
    const sharesLine = all[each.parent ?? -1]?.line === each.line;
    return !each.local && !sharesLine && (each.kind !== 'key' || each.owners.length <= DEEPEST_KEY);
  });
  const members = new Map<Declaration | undefined, LineRange[]>();
  for (const each of listed) addUnder(members, all[each.parent ?? -1], rangeOf(each));
  for (const each of listed) {
    const [name, parent] = [qualifiedName(each), all[each.parent ?? -1]];
    const known = units.get(name);
    const own = without(rangeOf(each), members.get(each) ?? []).filter(({ line, endLine }) =>
      file.lines
        .slice(line - 1, endLine)
        .join('')
        .trim(),
    );
    units.set(name, {
      name,
      path,
      lines: { line: known?.lines.line ?? each.line, endLine: each.endLine },
      whole: { file, ranges: [...(known?.whole.ranges ?? []), rangeOf(each)] },
      own: { file, ranges: [...(known?.own.ranges ?? []), ...own] },
      owner: parent && qualifiedName(parent),
    });
  }
  return units;
}

/** A difference with the unit that it is about: the new one, or the old one when that was removed. */
export interface UnitChange {
  unit: Unit;
  difference: DeclarationDifference;
}

export function changesAmong(before: Map<string, Unit>, after: Map<string, Unit>): UnitChange[] {
  // The members of what came or went as a whole are not listed again.
  const alone = ({ name, owner }: Unit, other: Map<string, Unit>) => !other.has(name) && (!owner || other.has(owner));
  const current = [...after.values()].flatMap((unit): UnitChange[] => {
    const { name, lines: head } = unit;
    const old = before.get(name);
    if (!old) return alone(unit, before) ? [{ unit, difference: { name, status: 'added', head } }] : [];
    const change = changeBetween(old.own, unit.own);
    return change ? [{ unit, difference: { name, status: 'modified', change, base: old.lines, head } }] : [];
  });
  const gone = [...before.values()].filter((unit) => alone(unit, after));
  return [
    ...current,
    ...gone.map((unit): UnitChange => ({ unit, difference: { name: unit.name, status: 'removed', base: unit.lines } })),
  ];
}

const bodyOf = ({ whole, name }: Unit): string | undefined => {
  const fingerprint = fingerprintOf(whole, ROLES.text, name.slice(name.lastIndexOf('.') + 1));
  return Number.parseInt(fingerprint, 10) >= LEAST_PIECES_TO_MATCH ? fingerprint : undefined;
};

/**
 * Makes one rename of each removed and added pair that is the same declaration: the same body under another name, or
 * the same name in another file. Returns the removals that this explains.
 */
export function pairRenames(changes: readonly UnitChange[]): Set<DeclarationDifference> {
  const paired = new Set<DeclarationDifference>();
  for (const keyOf of [(unit: Unit) => unit.name, bodyOf]) {
    const groups = new Map<string | undefined, UnitChange[]>();
    for (const change of changes) {
      const open = ['added', 'removed'].includes(change.difference.status) && !paired.has(change.difference);
      if (open) addUnder(groups, keyOf(change.unit), change);
    }
    groups.delete(undefined);
    for (const group of groups.values()) {
      const [added, removed] = ['added', 'removed'].map((status) =>
        group.find(({ difference }) => difference.status === status),
      );
      if (!added || !removed || group.length > 2) continue;
      const sameName = added.unit.name === removed.unit.name;
      const change = sameName ? changeBetween(removed.unit.whole, added.unit.whole) : undefined;
      // Two short namesakes that differ are more likely unrelated.
      if (change === 'behaviour' && !/_|[a-z][A-Z]/.test(added.unit.name)) continue;
      Object.assign(added.difference, {
        status: 'renamed',
        change,
        base: removed.unit.lines,
        oldName: sameName ? undefined : removed.unit.name,
        oldPath: added.unit.path === removed.unit.path ? undefined : removed.unit.path,
      } satisfies Partial<DeclarationDifference>);
      paired.add(removed.difference);
    }
  }
  return paired;
}
