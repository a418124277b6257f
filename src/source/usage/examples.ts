import type { Snapshot } from '../../model/source.js';
import type { Example, ExampleSettings, Use } from '../../model/usage.js';
import { hashOf } from '../../text/hash.js';
import { familyOfPath } from '../families.js';
import { goFolderOf } from '../links/imports/go.js';
import { scriptPackageOf } from './packages.js';

interface Checker {
  languages: RegExp;
  /** Whether some code imports from the source, judged without parsing it. */
  importsSource(snapshot: Snapshot, text: string, settings: ExampleSettings): Promise<boolean>;
  /** Whether its answers are worth keeping for a later run on an edited page. */
  isSlow?: boolean;
  load(): Promise<{
    usesIn(snapshot: Snapshot, examples: readonly Example[], settings: ExampleSettings): Promise<Use[][]>;
  }>;
}

const some = async (texts: readonly string[] | null, test: (text: string) => Promise<unknown>): Promise<boolean> =>
  (await Promise.all([...new Set(texts)].map(test))).some(Boolean);

const CHECKERS: Checker[] = [
  {
    languages: /^(?:(?:py|i?python)3?|pycon)$/,
    importsSource: (snapshot, text, { isOutside }) =>
      some(text.match(/(?<=^[ \t>]{0,20}(?:from|import) )\w[\w.]*/gm), async (module) => {
        const [root = ''] = module.split('.');
        const resolve = (name: string) => snapshot.resolveImport('example.py', name);
        return !isOutside(root) && ((await resolve(root)) ?? (await resolve(module)));
      }),
    load: () => import('../languages/python/usage/examples.js'),
  },
  {
    languages: /^(?:[cm]?[jt]sx?|typescript|javascript)$/,
    importsSource: (snapshot, text) =>
      some(text.match(/(?<=\bfrom ['"])[\w@][^'"\n]{0,200}/g), (specifier) => scriptPackageOf(snapshot, specifier)),
    isSlow: true,
    load: () => import('../languages/typescript/usage/examples.js'),
  },
  {
    languages: /^go(?:lang)?$/,
    importsSource: async (snapshot, text, { inOwnDocs }) =>
      (inOwnDocs && text !== '') ||
      some(text.match(/(?<=")[\w.~/-]{1,300}(?=")/g), (path) => goFolderOf(snapshot, path)),
    load: () => import('../languages/go/usage/examples.js'),
  },
];

/** Whether examples in a fence's language, or with a file's extension, can be checked. */
export const checksExamplesIn = (language: string): boolean =>
  CHECKERS.some(({ languages }) => languages.test(language));

/** What each example of one page asks of the source. A page that imports nothing from it loads no parser. */
export async function usesOf(
  snapshot: Snapshot,
  examples: readonly Example[],
  settings: ExampleSettings,
): Promise<Map<Example, Use[]>> {
  const uses = new Map<Example, Use[]>();
  for (const { languages, importsSource, isSlow, load } of CHECKERS) {
    const own = examples.filter(({ language }) => languages.test(language));
    if (!(await importsSource(snapshot, own.map(({ text }) => text).join('\n'), settings))) continue;
    const check = async () => (await load()).usesIn(snapshot, own, settings);
    const found = await (isSlow ? snapshot.remember(`uses in ${hashOf(own)}`, check) : check());
    for (const [index, example] of own.entries()) uses.set(example, found[index] ?? []);
  }
  return uses;
}

/** What a quote of a file asks of the names in that file. Only Python's are followed. */
export async function usesInQuote(snapshot: Snapshot, text: string, path: string): Promise<Use[]> {
  if (familyOfPath(path) !== 'python') return [];
  return (await import('../languages/python/usage/examples.js')).usesAsPartOf(snapshot, text, path);
}
