import type { Pointer } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { valueThrough } from './messages.js';
import type { ResolvedFact } from './resolve.js';

const MOST_SHOWN = 3;

/** Where some values are given, and the constants through which they came. */
export function evidenceOf(snapshot: Snapshot, facts: readonly ResolvedFact[]): Pointer[] {
  const pointers = facts
    .slice(0, MOST_SHOWN)
    .flatMap((fact): Pointer[] => [
      pointerTo(snapshot, fact),
      ...fact.through.map((constant) => pointerTo(snapshot, constant, valueThrough({ name: constant.name }))),
    ]);
  return pointers.filter(
    (pointer, index) =>
      pointers.findIndex(({ path, line }) => path === pointer.path && line === pointer.line) === index,
  );
}
