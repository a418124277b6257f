import { CompletionItemKind, type CompletionList, type Position, TextEdit } from 'vscode-languageserver';
import type { Snapshot } from '../model/source.js';

const MOST_ITEMS = 100;
const MOST_OWNERS = 3;
const TYPED = /[\w$@./-]{0,300}$/;

/** Each path that goes on from what is typed, up to the end of its next folder or its name. */
async function pathsFrom(snapshot: Snapshot, typed: string): Promise<string[]> {
  const paths = [...(await snapshot.entries()).keys()];
  const onward = paths
    .filter((path) => path.startsWith(typed))
    .map((path) => path.slice(0, path.indexOf('/', typed.length) + 1 || undefined));
  const byName = typed.length < 2 ? [] : paths.filter((path) => path.startsWith(typed, path.lastIndexOf('/') + 1));
  return [...new Set([...onward, ...byName])];
}

async function namesFrom(snapshot: Snapshot, typed: string): Promise<string[]> {
  const [, owner, start = ''] = /^(?:([\w$]+)\.)?([\w$]*)$/.exec(typed) ?? [];
  if (owner) {
    const owners = (await snapshot.declarations(owner)).slice(0, MOST_OWNERS);
    const members = (await Promise.all(owners.map((each) => snapshot.members(each)))).flatMap((each) => each.members);
    return [...new Set(members.flatMap(({ name }) => (name.startsWith(start) ? `${owner}.${name}` : [])))];
  }
  const words = start ? (await snapshot.vocabulary()).filter((word) => word.startsWith(start)) : [];
  return words.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
}

/** The snapshot's paths and names, inside backticks only. `before` is the line up to the cursor. */
export async function completionsAt(
  snapshot: Snapshot,
  before: string,
  position: Position,
): Promise<CompletionList | undefined> {
  const ticks = before.match(/`+/g) ?? [];
  if (ticks.length % 2 === 0 || (ticks.at(-1)?.length ?? 0) > 2) return undefined;
  const typed = TYPED.exec(before)?.[0] ?? '';
  const range = { start: { line: position.line, character: position.character - typed.length }, end: position };
  const item = (label: string, kind: CompletionItemKind, filterText = label) => ({
    label,
    kind,
    filterText,
    textEdit: TextEdit.replace(range, label),
  });
  const names = (await namesFrom(snapshot, typed)).slice(0, MOST_ITEMS);
  const paths = (await pathsFrom(snapshot, typed)).slice(0, MOST_ITEMS);
  const items = [
    ...names.map((name) => item(name, CompletionItemKind.Reference)),
    // An editor hides what does not begin as typed, which a path found by its last part does not.
    ...paths.map((path) =>
      item(
        path,
        path.endsWith('/') ? CompletionItemKind.Folder : CompletionItemKind.File,
        path.startsWith(typed) ? path : typed,
      ),
    ),
  ];
  return { isIncomplete: true, items };
}
