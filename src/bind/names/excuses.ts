import { isExample } from '../../claims/names/cues.js';
import { wordsOf } from '../../claims/names/shape.js';
import type { SymbolClaim } from '../../model/claims/names.js';
import { isCodeOrConfig } from '../../model/file-kinds.js';
import type { Note } from '../../model/message.js';
import type { Outcome } from '../../model/rule.js';
import { matchPath } from '../path-match.js';
import type { Site } from './declared.js';
import { passageAt } from './layout.js';
import { manifestsOf } from './manifests.js';
import { filesInScope, firstOccurrence, pointerTo } from './presence.js';
import { wordsEndingWith } from './spelling.js';

const MOST_FILES_READ = 12;

const unverified = (reason: Note): Outcome => ({ status: 'unverified', reason });

/** A module, folder or package is named by its place in the tree, which no code need spell out. */
export async function asPlaceInTree({ snapshot }: Site, name: string): Promise<Outcome | undefined> {
  const { files, folders } = await matchPath(name, snapshot);
  const stems = files.length + folders.length > 0 ? [] : (await matchPath(`${name}.*`, snapshot)).files;
  const path =
    files[0] ?? folders[0] ?? stems[0] ?? (await manifestsOf(snapshot)).packages.get(name.toLowerCase())?.[0];
  if (path === undefined) return undefined;
  const entries = await snapshot.entries();
  const file = entries.has(path) ? path : [...entries.keys()].find((each) => each.startsWith(path));
  const evidence = file ? [pointerTo(snapshot, { path: file, line: 1, endLine: 1 })] : [];
  return { status: 'supported', message: { id: 'name-is-place', name, path: path || '.' }, evidence };
}

/** The files in scope whose text holds a name that their code lacks: in a comment, or because they are prose. */
async function mentionInScope(site: Site, name: string): Promise<Outcome | undefined> {
  const cited = new Set(await filesInScope(site, 'paragraph'));
  const documents = (await filesInScope(site, 'chapter')).filter((path) => !isCodeOrConfig(path));
  for (const path of [...cited, ...documents].slice(0, MOST_FILES_READ)) {
    if (isCodeOrConfig(path)) continue;
    const text = (await site.snapshot.read(path)) ?? '';
    const at = text.search(new RegExp(`(?<![\\w-])${name.replace(/[^\w]/g, '\\$&')}(?![\\w])`));
    if (at < 0) continue;
    const line = text.slice(0, at).split('\n').length;
    const evidence = [pointerTo(site.snapshot, { path, line, endLine: line })];
    const note: Note = { id: 'name-in-cited-document', name, path };
    return cited.has(path) ? { status: 'supported', message: note, evidence } : { ...unverified(note), evidence };
  }
  return undefined;
}

/** `_query` after `inspect_list`: the end of a longer name. */
async function asShorthand({ snapshot }: Site, name: string): Promise<Outcome | undefined> {
  const [whole] = name.startsWith('_') ? await wordsEndingWith(snapshot, name) : [];
  return whole ? unverified({ id: 'name-is-shorthand', name, whole }) : undefined;
}

/** `APP_LOG_LEVEL`, where the source joins the prefix `APP_` to the name of a setting. */
async function asComposedVariable({ snapshot }: Site, name: string): Promise<Outcome | undefined> {
  if (!/^[A-Z\d]+_[A-Z\d_]+$/.test(name)) return undefined;
  const words = wordsOf(name);
  for (let count = 1; count < words.length; count++) {
    const prefix = `${words.slice(0, count).join('_').toUpperCase()}_`;
    const rest = words.slice(count).join('_');
    const isSetting =
      (await snapshot.filesWith(rest)).length + (await snapshot.filesWith(rest.toUpperCase())).length > 0;
    const use = isSetting ? await firstOccurrence(snapshot, prefix) : undefined;
    if (use)
      return {
        ...unverified({ id: 'name-is-composed', name, prefix }),
        evidence: [pointerTo(snapshot, { ...use, endLine: use.line })],
      };
  }
  return undefined;
}

/** Why a name that the code lacks may be right all the same. */
export async function excuseFor(site: Site, name: string): Promise<Outcome | undefined> {
  return (
    (await asPlaceInTree(site, name)) ??
    (await asShorthand(site, name)) ??
    (await asComposedVariable(site, name)) ??
    mentionInScope(site, name)
  );
}

/** Whether the sentence gives the name as one example among others, which may be made up. */
export function isGivenAsExample({ context }: Site, claim: SymbolClaim): boolean {
  const passage = passageAt(context.chapter, claim);
  return passage !== undefined && isExample(passage, claim.name);
}
