import type { Chapter, Passage } from '../../src/model/chapter.js';
import type { NameMention } from '../../src/model/claims/names.js';
import type { Match } from '../../src/model/rule.js';

/** A line of a tree of calls that names a call, with the calls that are drawn under it. */
export interface TreeCall {
  name: NameMention;
  passage: number;
  children: TreeCall[];
}

export interface CallTree extends Match {
  roots: TreeCall[];
}

const MOST_LINES = 200;
const BULLET = /^[\s│|├└─+*•>→\d.)-]{0,80}(?:await )?/;
const BRANCH = /[├└]|->|→/;

function callOpening({ mentions: [first] }: Passage, bullet: string): NameMention | undefined {
  const isCall = first?.type === 'name' && first.form === 'identifier' && first.call !== undefined;
  return isCall && first.from <= bullet.length + 1 ? first : undefined;
}

/** A line that names no call, such as `while not done:`, hands its branches on to the call above it. */
function rootsIn({ document, passages, passagesOf }: Chapter, block: number): TreeCall[] {
  const roots: TreeCall[] = [];
  const above: { column: number; children: TreeCall[] }[] = [];
  for (const index of passagesOf[block]?.slice(0, MOST_LINES) ?? []) {
    const passage = passages[index] as Passage;
    const bullet = BULLET.exec(passage.prose.text)?.[0] ?? '';
    if (passage.role !== 'line' || bullet === passage.prose.text) continue;
    const column = passage.span.start + bullet.length - document.text.lastIndexOf('\n', passage.span.start);
    while ((above.at(-1)?.column ?? -1) >= column) above.pop();
    const siblings = (BRANCH.test(bullet) && above.at(-1)?.children) || roots;
    const name = callOpening(passage, bullet);
    const call = name && { name, passage: index, children: [] };
    if (call) siblings.push(call);
    // Other code on such a line may be what makes the calls under it.
    const namesCode = passage.mentions.some((each) => each.type === 'name' && each.from <= bullet.length + 1);
    above.push({ column, children: call?.children ?? (namesCode ? roots : siblings) });
  }
  return roots.filter(({ children }) => children.length > 0);
}

export function callTreesIn(chapter: Chapter): CallTree[] {
  return chapter.document.blocks.flatMap(({ type, span }, block): CallTree[] => {
    const roots = type === 'code' ? rootsIn(chapter, block) : [];
    return roots.length > 0 ? [{ kind: 'diagram', block, span, roots }] : [];
  });
}
