import type { LineRange } from '../../../src/model/position.js';
import type { Located, Snapshot } from '../../../src/model/source.js';
import { declarationsAnywhere } from '../../../src/resolve/candidates.js';
import { definitionsBySyntax } from '../../../src/source/links/definitions.js';
import { packageFolderOf } from '../../../src/source/links/layout.js';

const MOST_HELPERS = 150;
const MOST_NAMESAKES = 6;
const DEEPEST = 4;
const BEFORE_TYPE = /^(?::|\||<|->)$/;
const DOT = /^(?:\.|\?\.|::)$/;

/** A declaration that some code uses, `depth` steps away. It is not `sure` when a call was matched by name alone. */
export interface Helper {
  declaration: Located;
  depth: number;
  sure: boolean;
}

type User = LineRange & { path: string };

/** The dotted names in some lines, but for those that stand where a type does. */
async function referencesIn(snapshot: Snapshot, { path, line, endLine }: User) {
  const tokens = (await snapshot.tokens(path)).filter((token) => line <= token.line && token.line <= endLine);
  const references = new Map<string, { parts: string[]; line: number; isMethodCall: boolean }>();
  let parts: string[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.type !== 'word') continue;
    const [before = '', after = ''] = [tokens[at - 1]?.text, tokens[at + 1]?.text];
    parts = [...(DOT.test(before) ? parts : []), token.text];
    const isType = after !== '(' && BEFORE_TYPE.test(before) && /^[A-Z].*[a-z]/.test(token.text);
    if (!isType)
      references.set(parts.join('.'), { parts, line: token.line, isMethodCall: after === '(' && DOT.test(before) });
  }
  return references.values();
}

/** A type's own methods, which in Rust and Go stand outside its declaration. */
async function methodsOf(snapshot: Snapshot, type: Located): Promise<Located[]> {
  const members = type.parameters ? [] : (await snapshot.members(type)).members;
  return members.filter(({ hasBody, owners }) => hasBody && owners.at(-1) === type.name);
}

/** The declarations of its own package that some code uses, directly or through others, nearest first. */
export async function* helpersOf(snapshot: Snapshot, start: User | Located): AsyncGenerator<Helper> {
  const folder = await packageFolderOf(snapshot, start.path);
  const inPackage = (path: string) => folder === '' || path.startsWith(`${folder}/`);
  const queue: (User & Omit<Helper, 'declaration'>)[] = [{ ...start, depth: 0, sure: true }];
  const isKnown = ({ path, line, endLine }: Located) =>
    queue.some((user) => user.path === path && user.line <= line && endLine <= user.endLine);
  for (const declaration of 'name' in start ? await methodsOf(snapshot, start) : []) {
    if (isKnown(declaration)) continue;
    yield { declaration, depth: 1, sure: true };
    queue.push({ ...declaration, depth: 1, sure: true });
  }
  for (const user of queue) {
    if (user.depth === DEEPEST) return;
    for (const { parts, line, isMethodCall } of await referencesIn(snapshot, user)) {
      const name = parts.at(-1) ?? '';
      if (!(await snapshot.filesDeclaring(name)).some(inPackage)) continue;
      const meant = await definitionsBySyntax(snapshot, user.path, line, parts);
      const namesakes =
        meant.length === 0 && isMethodCall ? await declarationsAnywhere(snapshot, name, MOST_NAMESAKES, inPackage) : [];
      for (const declaration of [...meant, ...namesakes.filter(({ hasBody }) => hasBody)]) {
        if (
          ['interface', 'type', 'module'].includes(declaration.kind) ||
          !inPackage(declaration.path) ||
          isKnown(declaration)
        )
          continue;
        const helper = { depth: user.depth + 1, sure: meant.length > 0 && user.sure };
        yield { declaration, ...helper };
        if (queue.push({ ...declaration, ...helper }) > MOST_HELPERS) return;
      }
    }
  }
}
