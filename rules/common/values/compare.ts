import { wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Quantity, Stated, StatedValue, Unit } from '../../../src/model/claims/values.js';
import type { Value } from '../../../src/model/facts/values.js';
import type { Snapshot } from '../../../src/model/source.js';
import type { LocatedFact, ResolvedFact } from './resolve.js';

interface SourceUnit extends Unit {
  name: string;
}

const time = (name: string, factor: number): SourceUnit => ({ name, dimension: 'time', factors: [factor] });
const size = (name: string, ...factors: number[]): SourceUnit => ({ name, dimension: 'size', factors });
const MILLISECONDS = time('ms', 1);

/** How a name's last word, or a comment, gives a unit. */
const SOURCE_UNITS: [suffix: RegExp, comment: RegExp, SourceUnit][] = [
  [
    /^(?:ms|msecs?|millis|milliseconds)$/,
    /\bin (?:ms|milliseconds)\b|\((?:ms|milliseconds)\)|[（(:：]毫秒/i,
    MILLISECONDS,
  ],
  [/^(?:usecs?|micros|microseconds)$/, /\bin microseconds\b/i, time('µs', 1e-3)],
  [/^(?:nsecs?|nanos|nanoseconds)$/, /\bin nanoseconds\b/i, time('ns', 1e-6)],
  [/^(?:s|secs?|seconds)$/, /\bin seconds\b|\((?:s|seconds)\)|[（(:：]秒/i, time('s', 1e3)],
  [/^(?:mins|minutes)$/, /\bin minutes\b|\(minutes\)/i, time('min', 6e4)],
  [/^hours$/, /\bin hours\b|\(hours\)/i, time('h', 36e5)],
  [/^days$/, /\bin days\b|\(days\)/i, time('d', 864e5)],
  [/^bytes$/, /\bin bytes\b|\(bytes\)/i, size('B', 1)],
  [/^(?:ki?b|kilobytes)$/, /\bin Ki?B\b/, size('KB', 1024, 1e3)],
  [/^(?:mi?b|megabytes)$/, /\bin Mi?B\b/, size('MB', 1024 ** 2, 1e6)],
  [/^(?:gi?b|gigabytes)$/, /\bin Gi?B\b/, size('GB', 1024 ** 3, 1e9)],
];
/** The units in which source that names none commonly counts. */
const USUAL_FACTORS = { time: [1, 1e3], size: [1], ratio: [1], count: [1] };
/** A word of a name that may be its unit, or may not, as in `CALLS_PER_HOUR`. */
const UNUSUAL_TIME = /^(?:us|ns|(?:minute|hour|hr|day|week)s?)$/;
const WITH_UNIT = /^\d{1,9}(ms|[smhdw])$/;
const ABOUT = 0.15;
/** A number with a unit may be rounded: 1,048,576 is "1M", and 65,000 bytes are "63.5 KB". */
const ROUNDED = 0.005;
const FLOAT_NOISE = 1e-9;

async function commentOn(snapshot: Snapshot, { path, line, endLine }: LocatedFact): Promise<string> {
  const lines = (await snapshot.read(path))?.split('\n', endLine + 1) ?? [];
  const above = lines[line - 2] ?? '';
  const below = lines[endLine] ?? '';
  return [
    /^\s*(?:\/\/|\/?\*|#)/.test(above) ? above : '',
    ...lines.slice(line - 1, endLine),
    /^\s*"""/.test(below) ? below : '',
  ].join('\n');
}

/** The unit that the source counts a value in, from its type, its names or its comment. */
export async function unitOf(snapshot: Snapshot, fact: ResolvedFact): Promise<SourceUnit | undefined> {
  if (fact.value.type !== 'number') return undefined;
  if (fact.value.duration) return MILLISECONDS;
  // A constant that is scaled on the way lends its value, but not its unit.
  const plain = fact.through.filter(
    ({ value }) => value.type === 'number' && fact.value.type === 'number' && value.value === fact.value.value,
  );
  for (const { name } of [fact, ...plain]) {
    const unit = SOURCE_UNITS.find(([suffix]) => suffix.test(wordsOf(name).at(-1) ?? ''));
    if (unit) return unit[2];
  }
  const comment = await commentOn(snapshot, fact);
  return SOURCE_UNITS.find(([, words]) => words.test(comment))?.[2];
}

export const isBound = ({ hedge }: Quantity): boolean => hedge !== undefined && hedge !== 'about';

/** A number as written, after the sign of its bound. */
export const withBound = (stated: Stated<Quantity>): string =>
  isBound(stated) ? `${stated.hedge} ${stated.written}` : stated.written;

/** Whether a stated number is true of an actual one that is counted in `unit`. */
export function quantityHolds({ value, unit: stated, hedge }: Quantity, actual: number, unit?: Unit): boolean {
  const near = (said: number, truth: number) => {
    if (hedge === '>') return truth > said;
    if (hedge === '≥') return truth >= said;
    if (hedge === '<') return truth < said;
    const slack = hedge ? ABOUT : stated && stated.dimension !== 'time' ? ROUNDED : FLOAT_NOISE;
    if (slack === FLOAT_NOISE && Number.isInteger(said) && Number.isInteger(truth)) return said === truth;
    return Math.abs(said - truth) <= slack * Math.abs(truth);
  };
  if (!stated) return near(value, actual);
  const known = unit?.dimension === stated.dimension;
  const factors = known ? unit.factors : USUAL_FACTORS[stated.dimension];
  if (!known && stated.dimension !== 'count' && !hedge && value === actual) return true;
  return stated.factors.some((factor) => factors.some((other) => near(value * factor, actual * other)));
}

const spelling = (text: string) => wordsOf(text).join('');

/** Undefined when the two cannot be compared. */
function holds(stated: StatedValue, value: Value, unit?: Unit): boolean | undefined {
  if (value.type === 'string' && stated.type !== 'string' && stated.type !== 'list' && stated.type !== 'null') {
    if (stated.type === 'boolean')
      return /^(?:true|false)$/i.test(value.value) ? value.value.toLowerCase() === String(stated.value) : undefined;
    // As text, `1.10` is a version and not 1.1.
    if (
      /\.\d*0$/.test(value.value) &&
      !stated.unit &&
      'written' in stated &&
      !String(stated.written).startsWith(value.value)
    )
      return Number(value.value) === stated.value ? undefined : false;
    return /^\d+(?:\.\d+)?$/.test(value.value) ? quantityHolds(stated, Number(value.value), unit) : undefined;
  }
  if (stated.type === 'number' && value.type === 'number') {
    // Past 2^53, whole numbers that differ in their last digits are held as one.
    if (stated.value === value.value && value.value > Number.MAX_SAFE_INTEGER) return undefined;
    if (value.octal && String(stated.value) === value.value.toString(8)) return true;
    // A bare number for a duration is in whichever unit the source wrote it.
    if (value.duration && !stated.unit)
      return [1, 1e3, 6e4, 36e5].some((factor) => quantityHolds(stated, value.value / factor));
    return unit && stated.unit && stated.unit.dimension !== 'count' && unit.dimension !== stated.unit.dimension
      ? undefined
      : quantityHolds(stated, value.value, unit);
  }
  if (stated.type === 'list' && value.type === 'list') {
    if (value.items.some((item) => item.type !== stated.items[0]?.type) && stated.items.length > 0) return undefined;
    const inSource = (item: StatedValue) => value.items.some((other) => holds(item, other));
    return stated.items.length === value.items.length && stated.items.every(inSource);
  }
  if (stated.type === 'string' && value.type === 'reference') {
    return spelling(stated.value.split(/\.|::/).at(-1) ?? '') === spelling(value.parts.at(-1) ?? '') || undefined;
  }
  // A scoped package or a model goes by its last segment.
  if (stated.type === 'string' && value.type === 'string' && value.value.endsWith(`/${stated.value}`)) return true;
  // `"24h"` is `"1d"`, in units that only the source's own parser knows.
  const [unitStated, unitGiven] = [stated, value].map(
    (each) => each.type === 'string' && WITH_UNIT.exec(each.value)?.[1],
  );
  if (unitStated && unitGiven && unitStated !== unitGiven) return undefined;
  if (stated.type === 'null') return value.type === 'null' || undefined;
  return stated.type === value.type && 'value' in stated && 'value' in value ? stated.value === value.value : undefined;
}

/** Whether a size is the source's to the nearest whole unit, as 29 KB is of 30,000 bytes. */
function isRoundedSize({ value: said, unit: stated }: Quantity, value: Value, unit?: Unit): boolean {
  if (stated?.dimension !== 'size' || value.type !== 'number') return false;
  const amounts = stated.factors.map((factor) => (value.value * (unit?.factors[0] ?? 1)) / factor);
  return amounts.some((amount) => Math.round(amount) === said && Math.abs(amount - said) <= ABOUT * amount);
}

/** Whether a stated value is the one that the source gives. Undefined when the two cannot be compared. */
export async function agrees(
  stated: StatedValue,
  fact: ResolvedFact,
  snapshot: Snapshot,
): Promise<boolean | undefined> {
  // "Defaults to `DEFAULT_MODE`" names the constant that holds the value.
  if (stated.type === 'string' && fact.through.some(({ name }) => name === stated.value.split(/\.|::/).at(-1)))
    return true;
  if (stated.type !== 'number' || !stated.unit) return holds(stated, fact.value);
  const unit = await unitOf(snapshot, fact);
  const verdict = holds(stated, fact.value, unit);
  const mayBeUnusual =
    !unit && stated.unit.dimension === 'time' && wordsOf(fact.name).some((word) => UNUSUAL_TIME.test(word));
  return verdict === false && (mayBeUnusual || isRoundedSize(stated, fact.value, unit)) ? undefined : verdict;
}

/** A value as source code would spell it. */
export function spell(value: Value): string {
  switch (value.type) {
    case 'number':
      return value.octal ? `0o${value.value.toString(8)}` : String(value.value);
    case 'boolean':
      return String(value.value);
    case 'string':
      return JSON.stringify(value.value);
    case 'list':
      return `[${value.items.map(spell).join(', ')}]`;
    case 'record':
      return `{${value.keys.join(', ')}}`;
    case 'reference':
      return value.parts.join('.');
    case 'null':
      return 'null';
    default:
      return '…';
  }
}

/** A fact's value with its unit: that of the `stated` value where it comes out whole, else the source's. */
export async function spellFact(snapshot: Snapshot, fact: ResolvedFact, stated?: Stated): Promise<string> {
  const unit = await unitOf(snapshot, fact);
  const { value } = fact;
  if (unit && value.type === 'number' && stated?.type === 'number' && stated.unit?.dimension === unit.dimension) {
    const amount = stated.unit.factors
      .map((factor) => (value.value * (unit.factors[0] ?? 1)) / factor)
      .find(Number.isInteger);
    const name = /^[\d,_.]+ ?(\D+)$/.exec(stated.written)?.[1];
    if (amount !== undefined && name) return `${amount} ${name}`;
  }
  return [spell(value), unit?.name].filter(Boolean).join(' ');
}
