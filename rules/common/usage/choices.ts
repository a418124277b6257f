import { isPlaceholder, wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Certainty, Lookup } from '../../../src/model/binding.js';
import { escaped } from '../../../src/model/matches.js';
import type { Note } from '../../../src/model/message.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import type { SourceLines } from '../../../src/model/usage.js';
import { fateIn } from '../../../src/resolve/name-fate.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { contradiction } from '../../../src/resolve/policy.js';
import { isJsonSchemaPath } from '../../../src/source/usage/json-schema.js';
import { choiceUnknown } from '../../wrong-choices/messages.js';
import { cuesOfOwnUse } from './cues.js';
import { programFilesWith } from './history.js';

/** A string that an example gives to a parameter or a field, and that its type does not list. */
export interface Unlisted {
  name: string;
  value: string;
  choices: string[];
  at: SourceLines;
  certainty: Certainty;
  binding: Note;
}

/** Anything else, such as `<mode>` or `a|b`, stands for a value. */
const WORD = /^[A-Za-z](?:[-./:]?\w)*$/;
const MOST_CHOICES = 6;
const MOST_FILES = 6;
const KIND_OF_VALUE = /^(?:name|type|id|value|here)$/;

/** Whether a value only says what belongs in its place, as `signal_name` and `SIGNAL` do among choices that are not written so. */
function namesItsPlace({ value, choices }: Unlisted): boolean {
  const inCapitals = (word: string) => !/[a-z]/.test(word);
  if (inCapitals(value) && !choices.some((each) => inCapitals(each) || each.toUpperCase() === value)) return true;
  const last = wordsOf(value).slice(1).at(-1) ?? '';
  return KIND_OF_VALUE.test(last) && !choices.some((each) => wordsOf(each).at(-1) === last);
}

/** Whether code may take the value all the same: a line pairs it with the name, or a validator sees the field first. */
async function isHandled(snapshot: Snapshot, { name, value, at }: Unlisted): Promise<boolean> {
  const validates = new RegExp(`validator\\([^)]*['"]${escaped(name)}['"]|\\[['"]${escaped(name)}['"]\\] = `);
  if (validates.test((await snapshot.read(at.path)) ?? '')) return true;
  // A JSON Schema is a copy that may lag behind the code, which may list the value anywhere in the field's file.
  const isCopy = isJsonSchemaPath(at.path);
  const pairs = new RegExp(`${isCopy ? '' : `\\b${escaped(name)}\\b.{0,200}`}['"]${escaped(value)}['"]`);
  const withName = new Set(await programFilesWith(snapshot, name, isCopy ? undefined : at.path));
  for (const path of await snapshot.filesWith(/\w+/.exec(value)?.[0] ?? ''))
    if (withName.has(path) && pairs.test((await snapshot.read(path)) ?? '')) return true;
  return false;
}

/** When the string left the type's file, or one that lists its choices, as an alias of it does. */
async function fateOfChoice({ context, snapshot }: Lookup, { value, choices, at }: Unlisted) {
  const holders = await Promise.all(
    choices.slice(0, MOST_CHOICES).map((each) => programFilesWith(snapshot, each, at.path)),
  );
  const listing = holders[0]?.filter((path) => holders.every((paths) => paths.includes(path))) ?? [];
  const quoted = new RegExp(`['"]${escaped(value)}['"]`);
  const paths = [...new Set([at.path, ...listing])].slice(0, MOST_FILES);
  return fateIn(context, value, snapshot, paths, async (sample, path) => {
    const line = ((await sample.read(path)) ?? '').split('\n').findIndex((text) => quoted.test(text)) + 1;
    return line > 0 ? { line } : undefined;
  });
}

export async function judgeUnlisted(lookup: Lookup, unlisted: Unlisted): Promise<Outcome | undefined> {
  const { name, value, choices, at, certainty, binding } = unlisted;
  if (!WORD.test(value) || isPlaceholder(value.replaceAll('-', '_')) || namesItsPlace(unlisted)) return undefined;
  if (await isHandled(lookup.snapshot, unlisted)) return undefined;
  const problem = choiceUnknown({ name, unknown: [value], members: choices });
  const fate = await fateOfChoice(lookup, unlisted);
  const finding = { problem, binding, evidence: [pointerTo(lookup.snapshot, at), fate?.evidence ?? []].flat() };
  // A string that never was a choice may be the author's stand-in, or be wrong on purpose.
  return contradiction(finding, fate ? certainty : 'lexical', await cuesOfOwnUse(lookup));
}
