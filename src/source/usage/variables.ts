import { allMatches } from '../../model/matches.js';
import { lineStarts, pointAt } from '../../model/position.js';
import type { Snapshot } from '../../model/source.js';
import { familyOfPath } from '../families.js';
import { isSidePath } from '../file-kinds.js';

/** An environment variable that the product reads. */
export interface Variable {
  name: string;
  path: string;
  line: number;
}

/** A file that reads a variable holds one of these words. */
const WORDS = ['env', 'Env', 'environ', 'getenv', 'Getenv', 'LookupEnv', 'envvar', 'loadEnv', 'getEnv'];
const OPENERS = [
  /\b(?:env|[a-z]\w{0,30}Env)(?:\(\))?\??\./, // process.env.NAME
  /\b(?:env|environ)(?:\?\.)?\[['"]/, // os.environ['NAME']
  /(?:\b(?:env|environ)(?:\.get|::var(?:_os)?)|\b\w{0,30}(?:[Ee]nv|ENV)\w{0,20})\(\s{0,40}['"]/, // os.Getenv("NAME")
  /\b(?:env|envvar)\s?[=:]\s?['"]/, // an option of a parser
  /\b\w{0,40}ENV\w{0,40}(?:: &?str)? = ['"]/, // a constant that names one
];
const NAME = /[A-Z][A-Z\d]*_[A-Z\d_]*[A-Z\d]\b(?!['"]?\]? ?=[^=])/;
/** Names are far rarer than the starts of openers, so it finds a name first and then looks behind it. */
const READ = new RegExp(`['".](?=(${NAME.source}))(?<=(${OPENERS.map(({ source }) => source).join('|')}))`, 'g');
/** The braces of `const { NAME } = process.env`. */
const UNPACKED = /\{[^{};]{1,2000}\}(?= = process\.env(?![.[?]))/g;
const MOST_USES = 200;
const PROGRAMS = new Set(['typescript', 'python', 'rust', 'go']);

/** Each name that a text reads, with where that begins. */
function readsIn(text: string): { name: string; at: number }[] {
  const reads = allMatches(text, READ).map(({ 1: name = '', 2: opener = '', index }) => ({
    name,
    at: index + 1 - opener.length,
  }));
  for (const { 0: pattern, index } of text.includes('} = process.env') ? allMatches(text, UNPACKED) : [])
    for (const key of allMatches(pattern, /(?<=[{,]\s{0,40})[A-Z][A-Z\d]*_[A-Z\d_]+\b/g))
      reads.push({ name: key[0], at: index + key.index });
  return reads;
}

async function readIn(snapshot: Snapshot, files: readonly string[]): Promise<Variable[]> {
  const variables = new Map<string, Variable>();
  for (const path of [...new Set(files)]
    .filter((each) => PROGRAMS.has(familyOfPath(each) ?? '') && !isSidePath(each))
    .sort()) {
    const text = (await snapshot.read(path)) ?? '';
    for (const { name, at } of readsIn(text)) {
      if (variables.has(name) || !(await snapshot.holds(path, name))) continue;
      variables.set(name, { name, path, line: pointAt(lineStarts(text), at).line });
    }
  }
  return [...variables.values()];
}

/** The environment variables that the product reads by name, each at its first use. */
export const variablesOf = (snapshot: Snapshot): Promise<Variable[]> =>
  snapshot.remember('variables', async () =>
    readIn(snapshot, (await Promise.all(WORDS.map(snapshot.filesWith))).flat()),
  );

/** Whether the product reads some variable that begins so. It looks only at the first files that have such a word. */
export const readsVariableUnder = (snapshot: Snapshot, prefix: string): Promise<boolean> =>
  snapshot.remember(`variable under ${prefix}`, async () => {
    const uses = await snapshot.occurrences(`${prefix}_`, { prefix: true, limit: MOST_USES, withTests: false });
    for (const path of new Set(uses.map((use) => use.path)))
      if ((await readIn(snapshot, [path])).some(({ name }) => name.startsWith(`${prefix}_`))) return true;
    return false;
  });

/** Whether the product makes names of variables from this start, as in `env_prefix="ACME_"` or `ACME_${key}`. */
export async function buildsNamesFrom(snapshot: Snapshot, prefix: string): Promise<boolean> {
  const built = new RegExp(
    `(?<![A-Za-z\\d_])${prefix}_{1,2}(?:['"\`%]|\\$?\\{)|(?:[Pp]refix|PREFIX|\\.env)\\w*\\W{1,6}${prefix}['"]`,
    'i',
  );
  const found = await Promise.all([`${prefix}_`, `${prefix}__`, prefix, prefix.toLowerCase()].map(snapshot.filesWith));
  for (const path of [...new Set(found.flat())].filter((each) => !isSidePath(each)).slice(0, 60)) {
    if (built.test((await snapshot.read(path)) ?? '')) return true;
  }
  return false;
}

/** Whether the product makes names that end as this one does, as in `provider.upper() + "_API_KEY"`. */
export async function buildsNamesTo(snapshot: Snapshot, name: string): Promise<string | undefined> {
  for (const { index } of allMatches(name, /_/g)) {
    const ending = name.slice(index);
    const built = new RegExp(`(?:\\+ ?['"]|\\}|%s)${ending}['"\`]`);
    for (const path of (await snapshot.filesWith(ending)).filter((each) => !isSidePath(each))) {
      if (built.test((await snapshot.read(path)) ?? '')) return ending;
    }
  }
  return undefined;
}
