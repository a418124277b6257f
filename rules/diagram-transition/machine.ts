import { wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Step } from '../../src/model/facts/outlines.js';
import type { Flow, FlowStep } from '../../src/model/flow.js';
import { addUnder } from '../../src/model/lists.js';
import { memoByObject } from '../../src/model/memo.js';
import type { Snapshot } from '../../src/model/source.js';
import { flowOf } from '../../src/resolve/flow/link.js';
import { routinesIn } from '../../src/resolve/flow/routines.js';
import { narrowPaths } from '../../src/resolve/scope.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { filesWithStates, LEAST_STATES, namedStatesOf, stateKey } from '../common/diagrams/states.js';

/** A step that puts a state into the state field, or returns it to be put there. */
export interface Entry {
  flow: Flow;
  at: FlowStep;
}

/** The code that keeps the states of a state diagram. */
export interface Machine {
  path: string;
  /** The field that holds the state. */
  field: string;
  /** Each node's state, as `stateKey` gives it. */
  states: Map<string, string>;
  entries: Map<string, Entry[]>;
  /** Whether the field is also given values that are worked out, and so may be any state. */
  computed: boolean;
  flows: Flow[];
}

const MOST_READ = 30;
const MOST_PARSED = 2;
const STATE_VALUE = /^(?:['"`]([\w -]{1,60})['"`]|(?:[\w$]{1,60}\.){1,2}([A-Z]\w{0,60}))(?: as const)?$/;

/** The state that a value is, when it is a string or a member of an enumeration. */
export function stateIn(value: string): string | undefined {
  const [, literal, member] = STATE_VALUE.exec(value.trim()) ?? [];
  const name = literal ?? member;
  return name && stateKey(name);
}

const stateOfStep = (step: Step): string | undefined =>
  (step.type === 'assign' || step.type === 'return') && step.value ? stateIn(step.value) : undefined;

async function machineIn(snapshot: Snapshot, path: string, ids: string[]): Promise<Machine | undefined> {
  // A state that the file never spells is the author's own.
  const words = new Set(
    (((await snapshot.read(path)) ?? '').match(/[\w-]{1,80}/g) ?? []).map((word) =>
      word.replace(/[-_]/g, '').toLowerCase(),
    ),
  );
  const states = new Map(ids.map((id) => [id, stateKey(id)] as const).filter(([, state]) => words.has(state)));
  const flows = await Promise.all((await routinesIn(snapshot, path)).map((routine) => flowOf(snapshot, routine, 0)));
  const all = flows.flatMap((flow) => flow.steps.map((at) => ({ flow, at })));
  const known = new Set(states.values());
  const fieldOf = ({ at: { step } }: Entry) => (step.type === 'assign' ? step.target.at(-1) : undefined);
  const giving = all.filter(({ at }) => known.has(stateOfStep(at.step) ?? ''));
  const field = giving.map(fieldOf).find(Boolean);
  const entries = new Map<string, Entry[]>();
  for (const entry of giving.filter((each) => (fieldOf(each) ?? field) === field)) {
    addUnder(entries, stateOfStep(entry.at.step) ?? '', entry);
  }
  if (!field || entries.size < Math.max(LEAST_STATES - 1, ids.length / 2)) return undefined;
  const computed = all.some((each) => fieldOf(each) === field && !stateOfStep(each.at.step));
  return { path, field, states, entries, computed, flows };
}

/** The files that seem to assign or return several of some states, judged without parsing. */
async function filesSetting(snapshot: Snapshot, ids: string[]): Promise<string[]> {
  const spellings = ids.map((id) => wordsOf(id).join('[-_]?')).join('|');
  const setting = new RegExp(`(?:[^=!]= |return )(?:['"]|\\w{1,60}\\.)(?:${spellings})\\b`, 'gi');
  const setters: string[] = [];
  for (const path of (await filesWithStates(snapshot, ids)).slice(0, MOST_READ)) {
    const text = (await snapshot.read(path)) ?? '';
    if ((text.match(setting) ?? []).length >= LEAST_STATES - 1) setters.push(path);
  }
  return setters;
}

export const machineOf = memoByObject(
  async ({ context, claim, diagram, snapshot }: BoundDiagram): Promise<Machine | undefined> => {
    const ids = namedStatesOf(diagram).map(({ id }) => id);
    if (ids.length === 0) return undefined;
    const { paths } = await narrowPaths(context, claim, snapshot, await filesSetting(snapshot, ids));
    const machines = await Promise.all(paths.slice(0, MOST_PARSED).map((path) => machineIn(snapshot, path, ids)));
    return machines.filter((machine) => machine !== undefined).sort((a, b) => b.entries.size - a.entries.size)[0];
  },
);
