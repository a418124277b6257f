import type { Lookup } from '../../src/model/binding.js';
import { bareName, type Routine, routineName } from '../../src/model/flow.js';
import { defineRule, type Outcome, type Pointer } from '../../src/model/rule.js';
import { resolveMember, resolveName } from '../../src/resolve/candidates.js';
import { bindFile } from '../../src/resolve/file.js';
import { pointerToRoutine, pointerToStep } from '../../src/resolve/flow/evidence.js';
import { type Call, calleeOf, callsIn, mayRun, reachOf, usersOf } from '../../src/resolve/flow/reach.js';
import { resolveCall } from '../../src/resolve/flow/resolve.js';
import { bodiesOf } from '../../src/resolve/flow/routines.js';
import { contradiction, cuesAt } from '../../src/resolve/policy.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { FAR, realCallOf } from '../common/diagrams/callers.js';
import { goesTo } from '../common/diagrams/steps.js';
import { stemsOf } from '../common/terms.js';
import { callTreesIn, type TreeCall, type TreeFile } from './match.js';
import { treeCallMade, treeCallNotMade } from './messages.js';

const NEAR = 2;
const MOST_CANDIDATES = 6;

const wordOf = ({ name }: TreeCall): string => bareName(name.parts.at(-1) ?? '');

const placeOf = ({ place }: Lookup, { passage, name }: TreeCall) => ({ block: place.block, passage, span: name.span });

/** The functions that a line may mean, and whether it names them with their class. */
async function functionsOf(lookup: Lookup, line: TreeCall) {
  const { context, snapshot } = lookup;
  const resolve = (parts: string[]) => resolveName(context, placeOf(lookup, line), { parts }, snapshot);
  const whole = await resolve(line.name.parts);
  const found = whole.length > 0 ? whole : await resolve(line.name.parts.slice(-1));
  const declarations = found.slice(0, MOST_CANDIDATES).map(({ declaration }) => declaration);
  return { routines: await bodiesOf(snapshot, declarations), exact: found[0]?.certainty === 'exact' };
}

/** Whether a line gives its call to a type that has no such member. It is then read by its last word, and proves nothing. */
async function isDisowned(lookup: Lookup, line: TreeCall): Promise<boolean> {
  const { parts } = line.name;
  if (parts.length < 2) return false;
  const place = placeOf(lookup, line);
  const found = await resolveMember(lookup.context, place, parts.slice(0, -1), parts.at(-1) ?? '', lookup.snapshot);
  return found?.certainty === 'exact' && found.members.length === 0;
}

/** The first of some calls that a line means. What stands before its last dot must fit the call's receiver. */
async function callMeant(lookup: Lookup, line: TreeCall, calls: readonly Call[]): Promise<Call | undefined> {
  const named = calls.filter((call) => calleeOf(call) === wordOf(line));
  const owner = stemsOf(line.name.parts.slice(0, -1).join(' '));
  if (owner.length === 0 || named.length === 0) return named[0];
  const { routines, exact } = await functionsOf(lookup, line);
  for (const call of named) {
    const targets = await resolveCall(lookup.snapshot, call.routine, call.step);
    if (exact ? targets.some((target) => routines.includes(target)) : goesTo({ ...call, targets }, owner)) return call;
  }
  return undefined;
}

/** A function, with the call that it makes for each line under it. */
async function callsUnder(lookup: Lookup, routine: Routine, { children }: TreeCall) {
  const made = new Map<TreeCall, Call>();
  for (let depth = 0; depth <= NEAR && made.size < children.length; depth += NEAR) {
    const { calls } = await reachOf(lookup.snapshot, [routine], depth, (path) => path === routine.path);
    for (const child of children) {
      const call = made.get(child) ?? (await callMeant(lookup, child, calls));
      if (call) made.set(child, call);
    }
  }
  const direct = [...made.values()].filter((call) => call.routine === routine).length;
  return { routine, made, direct };
}

/** Where a line belongs: the call of it in another method of the class above it, or after a call of that function. */
async function callBeside(lookup: Lookup, parent: Routine, child: TreeCall): Promise<Call | undefined> {
  const { snapshot } = lookup;
  const { name, className } = parent.outline;
  let found: Call | undefined;
  for (const user of (await usersOf(snapshot, child.name.parts.at(-1) ?? '')) ?? []) {
    const calls = await callsIn(snapshot, user);
    const call = await callMeant(lookup, child, calls);
    const isKin = className !== undefined && user.path === parent.path && user.outline.className === className;
    const isAfter = call && calls.some((each) => calleeOf(each) === bareName(name) && each.index < call.index);
    if (isAfter && isKin) return call;
    if (isAfter || isKin) found ??= call;
  }
  return found;
}

/** The calls that a function makes to the other methods of the class that a line names. */
async function callsInstead({ snapshot }: Lookup, parent: Routine, [meant]: Routine[]): Promise<Call[]> {
  const className = meant?.outline.className;
  if (!className || className === parent.outline.className) return [];
  const isOfClass = ({ path, outline }: Routine) => path === meant.path && outline.className === className;
  const { calls } = await reachOf(snapshot, [parent], NEAR, (path) => path === parent.path);
  const found: Call[] = [];
  for (const call of calls.filter(
    (each) =>
      each.routine.outline.className === parent.outline.className &&
      meant.file.functions.some(({ name }) => name === calleeOf(each)),
  ))
    if ((await resolveCall(snapshot, call.routine, call.step)).some(isOfClass)) found.push(call);
  return found;
}

/** The finding that a function or a file does not make the call of a line. `real` is where that call is made. */
async function notMade(lookup: Lookup, above: Routine | string, line: TreeCall, evidence: Pointer[], real?: Call) {
  const [name, caller] = typeof above === 'string' ? [above, above] : [above.outline.name, routineName(above)];
  const finding = {
    span: line.name.span,
    part: `${name} > ${line.name.written}`,
    problem: treeCallNotMade({ caller, callee: line.name.written, real: real && routineName(real.routine) }),
    evidence,
  };
  return contradiction(finding, 'lexical', await cuesAt(lookup.context, placeOf(lookup, line)));
}

async function judgeMissing(lookup: Lookup, parent: Routine, child: TreeCall): Promise<Outcome | undefined> {
  const { snapshot } = lookup;
  const { routines, exact } = await functionsOf(lookup, child);
  if (routines.length === 0) return undefined;
  const real =
    (await callBeside(lookup, parent, child)) ?? (await realCallOf(snapshot, routines, [parent.path], [parent]));
  const calls = real ? [real] : exact ? await callsInstead(lookup, parent, routines) : [];
  if (calls.length === 0) return undefined;
  const isMeant = (target: Routine) => !exact || routines.includes(target);
  if (await mayRun(snapshot, await reachOf(snapshot, [parent], FAR), wordOf(child), isMeant)) return undefined;
  const shown = calls.slice(0, 4).map((call) => pointerToStep(snapshot, call));
  return notMade(lookup, parent, child, [pointerToRoutine(snapshot, parent), ...shown], real);
}

/** The outcomes of the lines under one. `called` are the functions that the line above it is known to call for it. */
async function judgeBranch(lookup: Lookup, line: TreeCall, called: Routine[] = []): Promise<Outcome[]> {
  const { snapshot } = lookup;
  if (line.children.length === 0) return [];
  const named = await functionsOf(lookup, line);
  const routines = named.exact || called.length === 0 ? named.routines : called.slice(0, MOST_CANDIDATES);
  const readings = await Promise.all(routines.map((routine) => callsUnder(lookup, routine, line)));
  const [best] = readings.sort((a, b) => b.made.size - a.made.size || b.direct - a.direct);
  const outcomes: Outcome[] = [];
  for (const child of line.children) {
    const call = best?.made.get(child);
    const targets = call && child.children.length > 0 ? await resolveCall(snapshot, call.routine, call.step) : [];
    const isBorneOut = call && !(await isDisowned(lookup, line)) && !(await isDisowned(lookup, child));
    if (best && isBorneOut) {
      outcomes.push({
        status: 'supported',
        span: child.name.span,
        part: `${line.name.written} > ${child.name.written}`,
        message: treeCallMade({ caller: routineName(best.routine), callee: child.name.written }),
        evidence: [pointerToStep(snapshot, call)],
      });
    } else if (best && !call && best.direct > 0) {
      // Without one true branch, the lines may be a staircase in which each arrow means "then".
      const missing = await judgeMissing(lookup, best.routine, child);
      if (missing) outcomes.push(missing);
    }
    outcomes.push(...(await judgeBranch(lookup, child, targets)));
  }
  return outcomes;
}

/** A file that spells a name may declare it or call it, and a tree does not say which. */
async function judgeFile(lookup: Lookup, { file, passage, children }: TreeFile): Promise<Outcome[]> {
  const { context, place, snapshot } = lookup;
  const binding = await bindFile(context, { block: place.block, passage, span: file.span }, file, snapshot);
  const paths = binding.found === 'file' && binding.snapshot === snapshot ? binding.paths : [];
  const outcomes: Outcome[] = [];
  for (const child of children) {
    const isSpelt = paths.length !== 1 || (await snapshot.holds(paths[0] ?? '', child.name.parts.at(-1) ?? ''));
    const real = isSpelt ? undefined : await realCallOf(snapshot, (await functionsOf(lookup, child)).routines, paths);
    const missing = real && (await notMade(lookup, file.path, child, [pointerToStep(snapshot, real)], real));
    outcomes.push(...(missing ? [missing] : []), ...(await judgeBranch(lookup, child)));
  }
  return outcomes;
}

export default defineRule({
  id: 'diagram-call-tree',
  kinds: ['diagram'],
  match: callTreesIn,
  async check(tree, context) {
    const { snapshot } = await bindSnapshot(context, tree);
    if (!snapshot || (await cuesAt(context, tree)).supposed) return undefined;
    const outcomes: Outcome[] = [];
    const lookup = { context, place: tree, snapshot };
    for (const root of tree.roots) outcomes.push(...(await judgeBranch(lookup, root)));
    for (const top of tree.files) outcomes.push(...(await judgeFile(lookup, top)));
    return outcomes;
  },
});
