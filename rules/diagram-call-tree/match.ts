import type { Chapter, Passage } from '../../src/model/chapter.js';
import type { FileMention } from '../../src/model/claims/files.js';
import type { NameMention } from '../../src/model/claims/names.js';
import type { Match } from '../../src/model/rule.js';

/** A line of a tree of calls that names a call, with the calls that are drawn under it. */
export interface TreeCall {
  name: NameMention;
  passage: number;
  children: TreeCall[];
}

/** A line at the top of a tree that is nothing but a file. */
export interface TreeFile {
  file: FileMention;
  passage: number;
  children: TreeCall[];
}

export interface CallTree extends Match {
  roots: TreeCall[];
  files: TreeFile[];
}

const MOST_LINES = 200;
const BULLET = /^[\s│|├└─+*•>→\d.)-]{0,80}(?:await )?/;
const BRANCH = /[├└]|->|→/;

function callOpening({ mentions: [first] }: Passage, bullet: string): NameMention | undefined {
  const isCall = first?.type === 'name' && first.form === 'identifier' && first.call !== undefined;
  return isCall && first.from <= bullet.length + 1 ? first : undefined;
}

/** With lines cited, a file is rather the place of the step above it. */
function fileAlone({ mentions: [first], prose }: Passage, bullet: string): FileMention | undefined {
  const isAlone = first?.type === 'file' && first.from <= bullet.length && !prose.text.slice(first.to).trim();
  return isAlone && first.lines.length === 0 ? first : undefined;
}

/** A line that names no call, such as `while not done:`, hands its branches on to the call above it. */
function rootsIn({ document, passages, passagesOf }: Chapter, block: number): Pick<CallTree, 'roots' | 'files'> {
  const [roots, files] = [[] as TreeCall[], [] as TreeFile[]];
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
    const file = above.every(({ children }) => children === roots) && fileAlone(passage, bullet);
    const top = file ? { file, passage: index, children: [] } : undefined;
    if (top) files.push(top);
    // Other code on such a line may be what makes the calls under it.
    const namesCode = passage.mentions.some((each) => each.type === 'name' && each.from <= bullet.length + 1);
    above.push({ column, children: (call ?? top)?.children ?? (namesCode ? roots : siblings) });
  }
  const branches = ({ children }: TreeCall | TreeFile) => children.length > 0;
  return { roots: roots.filter(branches), files: files.filter(branches) };
}

export function callTreesIn(chapter: Chapter): CallTree[] {
  return chapter.document.blocks.flatMap(({ type, span }, block): CallTree[] => {
    const { roots = [], files = [] } = type === 'code' ? rootsIn(chapter, block) : {};
    return roots.length + files.length > 0 ? [{ kind: 'diagram', block, span, roots, files }] : [];
  });
}
