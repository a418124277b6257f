import { includedFile, includesIn } from '../../rules/common/usage/includes.js';
import { InputError, refuseUnless } from '../model/errors.js';
import { SURFACE_KINDS, type SurfaceItem, type SurfaceKind, type Undocumented } from '../model/undocumented.js';
import { findChapters, type InlineChapter } from '../session/chapters.js';
import { contextsOf } from '../session/context.js';
import { chapterInput } from '../session/run/read-chapter.js';
import { parsedChapter } from '../session/run/reader.js';
import { type ProjectOptions, type Session, withDocsSession } from '../session/session.js';
import { decode } from '../text/encoding.js';
import { surfaceOf } from './surface.js';

export interface UndocumentedOptions extends ProjectOptions {
  /** Files, folders and globs, or chapters given as text. Default: the config's, else the whole project folder. */
  docs?: readonly (string | InlineChapter)[];
  /** Default: all four. */
  kinds?: readonly SurfaceKind[];
}

/** Every word of the chapters and of the files that they include: alone, and with the words that dashes join to it. */
async function wordsOfDocs(session: Session, docs: UndocumentedOptions['docs']): Promise<Set<string>> {
  const texts: string[] = [];
  for (const { path, read } of findChapters(session, docs)) {
    const text = await read()
      .then((bytes) => decode(bytes, session.config.encoding).text)
      .catch((error: Error) => {
        throw new InputError(`cannot read ${path}: ${error.message}`);
      });
    const chapter = await parsedChapter(chapterInput(path, text), session.store);
    const contextAt = await contextsOf(session, chapter);
    texts.push(...chapter.document.blocks.map(({ prose }) => prose.text));
    for (const include of includesIn(chapter)) {
      const context = contextAt(include);
      const file = await includedFile(context, context.source.head, include);
      texts.push((file && (await context.source.head.read(file))) ?? '');
    }
  }
  return new Set(texts.flatMap((text) => [text.match(/[\w$]+/g) ?? [], text.match(/[\w$-]*-[\w$-]+/g) ?? []].flat()));
}

/** Lists the settings, flags, variables and exports that no chapter names. With `base`, only those added since. */
export function undocumented(options: UndocumentedOptions = {}): Promise<Undocumented> {
  refuseUnless('kinds', options.kinds, SURFACE_KINDS);
  const kinds = SURFACE_KINDS.filter((kind) => options.kinds?.includes(kind) ?? true);
  return withDocsSession(options, async (session) => {
    const [source] = session.sources;
    const { head, folders } = source;
    const base = options.base === undefined ? undefined : source.base;
    const words = await wordsOfDocs(session, options.docs);
    const identity = ({ kind, name, owner }: SurfaceItem) => `${kind} ${owner} ${name}`;
    const earlier = new Set(base ? (await surfaceOf(base, kinds)).map(identity) : []);
    const wanted = (await surfaceOf(head, kinds)).filter(
      (item) =>
        !earlier.has(identity(item)) &&
        (folders.length === 0 || folders.some((each) => item.path.startsWith(`${each}/`))),
    );
    return {
      schemaVersion: 1,
      language: session.lang,
      snapshots: {
        head: { ref: head.ref, commit: head.commit },
        ...(base && { base: { ref: base.ref, commit: base.commit } }),
      },
      total: wanted.length,
      items: wanted.filter(({ name, aliases = [] }) => ![name, ...aliases].some((each) => words.has(each))),
    };
  });
}
