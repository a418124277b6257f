import type { Lookup } from '../../model/binding.js';
import type { Subject } from '../../model/claims/behaviour.js';
import type { NameMention } from '../../model/claims/names.js';
import { stepsWithin } from '../../model/facts/outlines.js';
import type { Routine } from '../../model/flow.js';
import type { Located, Snapshot } from '../../model/source.js';
import { isTestPath } from '../../source/file-kinds.js';
import { resolveName } from '../candidates.js';
import { withoutTests } from '../names/anchors.js';
import { narrowPaths } from '../scope.js';
import { heldBy, newSearch } from './meaning.js';
import type { behaviourOf } from './messages.js';
import { routinesIn, routinesOf } from './routines.js';

/** A function that a claim may be about. */
export interface Actor {
  routine: Routine;
  by: Parameters<typeof behaviourOf>[0]['by'];
  /** `stated` can give an error and `carried` a warning. `loose` can only confirm. */
  tie: Subject['tie'] | 'loose';
}

/** More declarations than this, left by the text around a name, mean that it was not narrowed. */
const MOST_MEANINGS = 3;
const MOST_HANDLERS = 12;
const MOST_FILES = 4;

export async function declarationsOf(site: Lookup, name: NameMention): Promise<Located[]> {
  const candidates = await resolveName(site.context, site.place, name, site.snapshot);
  const [binding] = candidates;
  if (!binding) return [];
  // A word that many files declare means nothing in particular unless the text around it says which.
  const isNarrowed = binding.level !== undefined && binding.level !== 'chapter' && binding.level !== 'folder';
  const isCommon =
    name.parts.length === 1 && (await site.snapshot.filesDeclaring(name.parts.join())).length > MOST_FILES;
  if (isCommon && !isNarrowed) return [];
  // A test's stand-in bears the name of the real thing.
  const isInProduct = (await site.snapshot.filesWith(name.parts.at(-1) ?? '')).some((path) => !isTestPath(path));
  return candidates.map(({ declaration }) => declaration).filter(({ path }) => !isInProduct || !isTestPath(path));
}

/** The functions written inside a declaration, such as a class's methods. */
export async function routinesWithin(snapshot: Snapshot, { path, line, endLine }: Located): Promise<Routine[]> {
  return (await routinesIn(snapshot, path)).filter(({ outline }) => outline.line >= line && outline.endLine <= endLine);
}

export async function bodiesOf(snapshot: Snapshot, declarations: readonly Located[]): Promise<Routine[]> {
  const callable = declarations.filter(({ parameters, type }) => parameters || type?.includes('=>'));
  return [...new Set((await Promise.all(callable.map((each) => routinesOf(snapshot, each)))).flat())];
}

/** The handlers that a function registers or returns, and theirs. */
export async function handlersOf(snapshot: Snapshot, routine: Routine): Promise<Routine[]> {
  const routines = await routinesIn(snapshot, routine.path);
  const found = [routine];
  for (const { outline } of found) {
    for (const step of stepsWithin(outline.steps)) {
      const handler = step.type === 'register' && found.length <= MOST_HANDLERS && routines[step.handler];
      if (handler) found.push(handler);
    }
  }
  return found.slice(1);
}

const CLOSE_LEVELS: ReadonlySet<string | undefined> = new Set(['pin', 'sentence', 'paragraph', 'lead-in']);

/** A plain word such as `refresh`, which several files declare, is tied only as firmly as the text chooses among them. */
async function tieOf({ context, place, snapshot }: Lookup, { name, tie }: Subject): Promise<Actor['tie']> {
  const word = name.parts.join('.');
  if (!/^_?[a-z]+$/.test(word) || withoutTests(await snapshot.filesDeclaring(word)).length < 2) return tie;
  const [binding, another] = await resolveName(context, place, name, snapshot);
  if (!binding) return 'loose';
  if (CLOSE_LEVELS.has(binding.level)) return tie;
  return binding.level === 'section' && !another ? 'carried' : 'loose';
}

/** The functions that a claim's subject names. */
export async function actorsNamed(site: Lookup, { name, holder, tie }: Subject): Promise<Actor[]> {
  const { snapshot } = site;
  const actors = (routines: Routine[], by: Actor['by'], as: Actor['tie']): Actor[] =>
    routines.map((routine) => ({ routine, by, tie: routines.length > MOST_MEANINGS ? 'loose' : as }));
  const by = tie === 'stated' ? 'subject' : 'earlier';
  if (holder) {
    const within = await Promise.all(
      (await declarationsOf(site, holder)).map((each) => routinesWithin(snapshot, each)),
    );
    const members = within.flat().filter(({ outline }) => outline.name === name.parts.join('.'));
    if (members.length > 0) return actors(members, by, tie);
  }
  const declarations = await declarationsOf(site, name);
  const bodies = await bodiesOf(snapshot, declarations);
  if (bodies.length > 0) return actors(bodies, by, holder ? 'loose' : await tieOf(site, { name, tie }));
  const classes = declarations.filter(({ kind }) => kind === 'class').slice(0, MOST_MEANINGS);
  if (classes.length > 0) {
    return actors((await Promise.all(classes.map((each) => routinesWithin(snapshot, each)))).flat(), by, 'loose');
  }
  const listeners = await listenersTo(site, name);
  if (listeners.length > 0) return actors(listeners, by, listeners.length > 1 ? 'loose' : 'carried');
  const keyed = await keyedRoutines(snapshot, name.parts.join('.'));
  return keyed.length > 0 ? actors(keyed, by, tie) : actors(await factoriesOf(snapshot, name), 'factory', 'carried');
}

/** The listeners to an event, in the one file that the text around its name points to. */
async function listenersTo({ context, place, snapshot }: Lookup, { form, parts }: NameMention): Promise<Routine[]> {
  const event = parts.join('.');
  const holders = form === 'literal' ? withoutTests(await snapshot.filesWith(event)) : [];
  const { paths } = await narrowPaths(context, place, snapshot, holders);
  const routines = paths.length === 1 ? await routinesIn(snapshot, paths[0] as string) : [];
  return routines.filter(({ outline }) => outline.role === 'handler' && outline.name === event);
}

/** The functions that objects hold under a key such as `'chat.message'`, when no other code is given that name. */
async function keyedRoutines(snapshot: Snapshot, key: string): Promise<Routine[]> {
  if (!/^\w+(?:[.:/]\w+)+$/.test(key)) return [];
  const paths = (await snapshot.filesWith(key)).filter((path) => !isTestPath(path));
  const holders: string[] = [];
  const asKey = new RegExp(`['"]${key.replaceAll('.', '\\.')}['"][:(]`);
  for (const path of paths.length <= MOST_FILES * 2 ? paths : [])
    if (asKey.test((await snapshot.read(path)) ?? '')) holders.push(path);
  const found: Routine[] = [];
  for (const path of holders.length <= MOST_FILES ? holders : []) {
    for (const routine of await routinesIn(snapshot, path)) {
      if (routine.outline.name === key && routine.outline.role === 'member') found.push(routine);
      const variable = routine.outline.variables.find(({ name, owner }) => owner && name === key);
      const held = variable ? await heldBy(newSearch(snapshot), { path, routine }, variable) : [];
      found.push(...held.flatMap((meaning) => (meaning.is === 'routine' ? [meaning.routine] : [])));
    }
  }
  return found;
}

const FACTORY_SUFFIXES = ['', 'Hook', 'Handler', 'Tool', 'Plugin', 'Middleware'];

/** `createRetryHook` for `retry`: authors call such a thing by the key under which it is kept. */
async function factoriesOf(snapshot: Snapshot, { parts }: NameMention): Promise<Routine[]> {
  const [word = ''] = parts;
  if (parts.length > 1 || !/^[a-z]+[A-Z]/.test(word)) return [];
  const names = FACTORY_SUFFIXES.map((suffix) => `create${word.charAt(0).toUpperCase()}${word.slice(1)}${suffix}`);
  return bodiesOf(snapshot, (await Promise.all(names.map((name) => snapshot.declarations(name)))).flat());
}
