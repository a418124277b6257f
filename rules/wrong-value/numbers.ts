import type { Quantity, SettingClaim, StatedValue } from '../../src/model/claims/values.js';
import type { Context } from '../../src/model/context.js';
import { type LineRange, linesOverlap } from '../../src/model/position.js';
import type { Pointer } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { isDeploymentFile, isInTest } from '../../src/source/conventions.js';
import { isSidePath } from '../../src/source/file-kinds.js';
import type { MentionedFile } from '../common/files/mentioned-files.js';
import { agrees, quantityHolds, unitOf } from '../common/values/compare.js';
import { quantitiesIn } from '../common/values/match/quantities.js';
import { factsByName, type LocatedFact, type ResolvedFact, resolveFact } from '../common/values/resolve.js';
import { isDeclared } from './named.js';

type Area = Pick<MentionedFile, 'snapshot' | 'path' | 'lines'>;

/** What some lines of source say of a number that the sentence ties to no setting by name. */
export type NumberSearch =
  | { found: 'here'; at: Pointer }
  /** `facts` are the numbers of the same kind that the lines do hold. */
  | { found: 'others'; snapshot: Snapshot; facts: ResolvedFact[] };

const WHOLE_FILE: LineRange[] = [{ line: 1, endLine: Number.MAX_SAFE_INTEGER }];
const MOST_AREAS = 3;
const MOST_LINES = 200;
const LONGEST_LINE = 1000;
const MOST_FACTS = 400;
const MOST_USES = 3;
const CLOSE_BY = 3;
/** What the name of a setting that can be stated in such a unit looks like. */
const NAMES_FOR = {
  time: /time|delay|interval|ttl|wait|grace|period|deadline|duration|backoff|poll/i,
  size: /size|bytes|buffer/i,
  ratio: /ratio|percent|threshold|fraction|rate/i,
  count: /./,
};

/** The settings of one type at some lines: those given there, those used there, and those of what is declared there. */
async function settingsAt({ snapshot, path, lines }: Area, type: StatedValue['type']): Promise<ResolvedFact[]> {
  const touches = (range: LineRange, ranges = lines) => ranges.some((cited) => linesOverlap(cited, range));
  const declarations = (await snapshot.analyse('facts', path))?.declarations ?? [];
  const ranges = [...lines, ...declarations.filter(({ line, docLine }) => touches({ line: docLine, endLine: line }))];
  const used = new Set(
    (await snapshot.tokens(path))
      .filter(({ line, type }) => type === 'word' && touches({ line, endLine: line }, ranges))
      .map(({ text }) => text),
  );
  const facts = [...(await factsByName(snapshot, path)).values()]
    .flat()
    .filter((fact) => touches(fact, ranges) || (!fact.local && fact.owners.length === 0 && used.has(fact.name)));
  const mayFit = ({ value, role, owners }: LocatedFact) =>
    role !== 'choices' && !isInTest(owners) && [type, 'reference', 'operation'].includes(value.type);
  const resolved = await Promise.all(
    facts
      .filter(mayFit)
      .slice(0, MOST_FACTS)
      .map((fact) => resolveFact(snapshot, fact)),
  );
  return resolved.filter(({ value }) => value.type === type);
}

/** The number as it is written on some lines: in a call, a prompt or a cited document. Parses nothing. */
function writtenAt(stated: StatedValue, { snapshot, path, lines }: Area, text: readonly string[]): Pointer | undefined {
  if (stated.type !== 'number') return undefined;
  const fits = ({ value, unit }: Quantity) =>
    unit?.dimension === 'count'
      ? quantityHolds(stated, value * (unit.factors[0] ?? 1))
      : quantityHolds(stated, value, unit);
  for (const { line, endLine } of lines) {
    const index = text
      .slice(line - 1, Math.min(endLine, line + MOST_LINES))
      .findIndex((each) => quantitiesIn(each.slice(0, LONGEST_LINE)).some(fits));
    if (index >= 0) return pointerTo(snapshot, { path, line: line + index, endLine: line + index });
  }
  return undefined;
}

async function givenAt(stated: StatedValue, { snapshot }: Area, facts: ResolvedFact[]): Promise<Pointer | undefined> {
  for (const fact of facts) if (await agrees(stated, fact, snapshot)) return pointerTo(snapshot, fact);
  return undefined;
}

/** Whether a setting could be the one whose value is stated. */
export async function isOfKind(stated: StatedValue, fact: ResolvedFact, snapshot: Snapshot): Promise<boolean> {
  if ((await agrees(stated, fact, snapshot)) === undefined) return false;
  const unit = stated.type === 'number' ? stated.unit : undefined;
  // Without a unit to go by, only a declared setting can be the one that is meant.
  if (!isDeclared(fact) && (!unit || fact.role !== 'key')) return false;
  const dimension = (await unitOf(snapshot, fact))?.dimension;
  if (dimension) return dimension === unit?.dimension || !unit;
  return [fact.name, ...fact.owners.slice(-1)].some((name) => NAMES_FOR[unit?.dimension ?? 'count'].test(name));
}

/** `wholeFiles` also looks through the files that are cited with no lines. */
export async function searchNumber(
  stated: StatedValue,
  areas: readonly Area[],
  wholeFiles: boolean,
): Promise<NumberSearch | undefined> {
  const cited = areas.filter(({ lines }) => lines.length > 0).slice(0, MOST_AREAS);
  for (const area of cited) {
    const at = writtenAt(stated, area, (await area.snapshot.read(area.path))?.split('\n') ?? []);
    if (at) return { found: 'here', at };
  }
  let others: NumberSearch | undefined;
  for (const area of cited) {
    const facts = await settingsAt(area, stated.type);
    const at = await givenAt(stated, area, facts);
    if (at) return { found: 'here', at };
    const alike: ResolvedFact[] = [];
    for (const fact of facts) if (await isOfKind(stated, fact, area.snapshot)) alike.push(fact);
    if (alike.length > 0) others ??= { found: 'others', snapshot: area.snapshot, facts: alike };
  }
  for (const area of areas.filter(({ lines }) => others || (wholeFiles && lines.length === 0)).slice(0, MOST_AREAS)) {
    const at = await givenAt(stated, area, await settingsAt({ ...area, lines: WHOLE_FILE }, stated.type));
    // A number that only stands on other lines is a stale citation, which is another rule's to report.
    if (at) return area.lines.length === 0 ? { found: 'here', at } : undefined;
  }
  return others;
}

/** The code that a sentence's subject stands for, as lines to search. */
export async function declaredAreas(context: Context, claim: SettingClaim, snapshot: Snapshot): Promise<Area[]> {
  const [name] = claim.names;
  if (name && claim.direct && (name.form === 'literal' || /^[A-Z\d]+_[A-Z\d_]+$/.test(name.written))) {
    // An event or a variable of the environment lives in a string, with its number close by.
    const uses = await snapshot.occurrences(name.written, { limit: MOST_USES });
    return uses
      .filter(({ path }) => !isSidePath(path) && !isDeploymentFile(path))
      .map(({ path, line }) => ({
        snapshot,
        path,
        lines: [{ line: Math.max(1, line - CLOSE_BY), endLine: line + CLOSE_BY }],
      }));
  }
  const candidates = name ? await resolveName(context, claim, name, snapshot) : [];
  if (candidates.length > 2) return [];
  return candidates
    .map(({ declaration }) => declaration)
    .filter(({ kind, hasBody, path }) => (kind === 'class' || hasBody) && !isSidePath(path))
    .map(({ path, line, endLine }) => ({ snapshot, path, lines: [{ line, endLine }] }));
}
