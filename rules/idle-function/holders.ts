import type { ActionAssertion, Subject } from '../../src/model/claims/behaviour.js';
import type { Routine } from '../../src/model/flow.js';
import { escaped } from '../../src/model/matches.js';
import type { Snapshot } from '../../src/model/source.js';
import { resolveCall } from '../../src/resolve/flow/resolve.js';
import { bodiesOf, routinesIn } from '../../src/resolve/flow/routines.js';
import type { Actor } from '../common/behaviour/actors.js';

const MOST_FILES = 8;

/** The functions that objects hold under a key such as `'chat.message'`, or that make what they hold there. */
async function keyedRoutines(snapshot: Snapshot, key: string): Promise<Routine[]> {
  const paths = /^\w+(?:[.:/]\w+)+$/.test(key) ? await snapshot.filesWith(key) : [];
  const asKey = new RegExp(`['"]${escaped(key)}['"][:(]`);
  const found: Routine[] = [];
  for (const path of paths.length <= MOST_FILES ? paths : []) {
    for (const routine of asKey.test((await snapshot.read(path)) ?? '') ? await routinesIn(snapshot, path) : []) {
      const { name, role, variables, line } = routine.outline;
      const callee = variables.find((each) => each.owner && each.name === key)?.origin?.parts;
      if (name === key && role === 'member') found.push(routine);
      if (callee) found.push(...(await resolveCall(snapshot, routine, { callee, line })));
    }
  }
  return found;
}

/** `createRetryHook` for `retry`: authors call such a thing by the key under which it is kept. */
async function factoriesOf(snapshot: Snapshot, word: string): Promise<Routine[]> {
  const start = `create${word.charAt(0).toUpperCase()}${word.slice(1)}`;
  const isFactory = (name: string) => name.startsWith(start) && /^(?:[A-Z][a-z]+)?$/.test(name.slice(start.length));
  const names = (await snapshot.wordsWith(start)).filter(isFactory);
  return bodiesOf(snapshot, (await Promise.all(names.sort().map((name) => snapshot.declarations(name)))).flat());
}

/** The functions behind a subject that is no function's own name. Only a claim of an effect is worth a search for factories. */
export async function actorsBehind(
  snapshot: Snapshot,
  subject: Subject,
  { effect }: ActionAssertion,
): Promise<Actor[]> {
  const word = subject.name.parts.join('.');
  const isMade = effect && /^[a-z]+[A-Z]\w+$/.test(word);
  const routines = await (isMade ? factoriesOf : keyedRoutines)(snapshot, word);
  return routines.map((routine) => ({ routine, by: isMade ? 'factory' : subject.stated ? 'subject' : 'earlier' }));
}
