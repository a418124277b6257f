import { Project, ts } from 'ts-morph';
import { Recent } from '../../../cache/recent.js';
import { once, remembered } from '../../../model/memo.js';
import type { Snapshot } from '../../../model/source.js';

const LIBRARY_FOLDER = '/node_modules/typescript/lib';
const SCRIPT = /\.[cm]?[jt]sx?$/;
/** Files past this are left unresolved, which makes their types `any`. The nearest imports come first. */
const MOST_FILES = 900;

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.Preserve,
  lib: ['lib.es2022.d.ts'],
  types: [],
  allowJs: true,
  strict: true,
  noEmit: true,
};

export function parseScript(path: string, text: string): ts.SourceFile {
  const jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeInfo;
  return ts.createSourceFile(path, text, { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode });
}

const libraryHost = once(() => new Project({ useInMemoryFileSystem: true }).getModuleResolutionHost());
const libraries = new Map<string, ts.SourceFile | undefined>();

const libraryFile = (name: string) =>
  remembered(libraries, name, () => {
    const text = libraryHost().readFile(name);
    return text === undefined ? undefined : parseScript(name, text);
  });

interface Module {
  file: ts.SourceFile;
  /** The path of each import that stays within the source. */
  imports: Map<string, string>;
}

/** What a file imports, without scanning its text again. Imports within functions are left out. */
function specifiersOf({ statements, text }: ts.SourceFile): string[] {
  const declared = statements.flatMap((each) => {
    const specifier = (ts.isImportDeclaration(each) || ts.isExportDeclaration(each)) && each.moduleSpecifier;
    return specifier && ts.isStringLiteral(specifier) ? specifier.text : [];
  });
  return [...declared, ...(text.match(/(?<=\brequire\(['"])[^'"\n]{1,200}(?=['"]\))/g) ?? [])];
}

const MOST_SHARED_TREES = 20_000;
/** Releases have most files in common, so a tree that one snapshot still holds serves the next. */
const sharedTrees = new Recent<WeakRef<ts.SourceFile>>(MOST_SHARED_TREES);

async function treeOf(snapshot: Snapshot, path: string): Promise<ts.SourceFile> {
  const [blob, text = ''] = await Promise.all([snapshot.blobOf(path), snapshot.read(path)]);
  const key = `${blob} ${text.length} ${path}`;
  const file = sharedTrees.get(key)?.deref() ?? parseScript(`/${path}`, text);
  sharedTrees.add(key, new WeakRef(file), 1);
  return file;
}

async function moduleOf(snapshot: Snapshot, path: string, file: ts.SourceFile): Promise<Module> {
  const imports = new Map<string, string>();
  for (const specifier of specifiersOf(file)) {
    const target = await snapshot.resolveImport(path, specifier);
    if (target && SCRIPT.test(target)) imports.set(specifier, target);
  }
  return { file, imports };
}

/** What the syntax trees of a snapshot weigh beside a list of its files. */
export const TREES_WEIGHT = 20;

const modulesOf = (snapshot: Snapshot) =>
  snapshot.hold('modules', () => new Map<string, Promise<Module>>(), TREES_WEIGHT);

/** The path in the snapshot of a file of a program. Undefined for the language's own library. */
export const pathOfFile = ({ fileName }: ts.SourceFile): string | undefined =>
  fileName.startsWith(LIBRARY_FOLDER) ? undefined : fileName.slice(1);

/**
 * A program of some files and all that they import from the source. Dependencies are absent, so their types are `any`.
 * `extra` holds files that the snapshot lacks, which import one another as `/` and their path. In the program, every
 * path has `/` before it.
 */
export async function programOf(
  snapshot: Snapshot,
  roots: readonly string[],
  extra: ReadonlyMap<string, string> = new Map(),
): Promise<ts.Program> {
  const load = (path: string): Promise<Module> => {
    const text = extra.get(path);
    if (text !== undefined) return moduleOf(snapshot, path, parseScript(`/${path}`, text));
    return remembered(modulesOf(snapshot), path, async () => moduleOf(snapshot, path, await treeOf(snapshot, path)));
  };
  const modules = new Map<string, Module>();
  for (let paths = [...roots]; paths.length > 0; ) {
    const loaded = await Promise.all(paths.map(load));
    for (const module of loaded) modules.set(module.file.fileName, module);
    const imported = new Set(loaded.flatMap(({ imports }) => [...imports.values()]));
    paths = [...imported].filter((path) => !modules.has(`/${path}`)).slice(0, Math.max(0, MOST_FILES - modules.size));
  }

  function resolve(specifier: string, from: string): ts.ResolvedModuleWithFailedLookupLocations {
    const name = specifier.startsWith('/') ? specifier : `/${modules.get(from)?.imports.get(specifier)}`;
    const extension = /(?:\.d)?\.\w+$/.exec(name)?.[0] ?? '';
    return { resolvedModule: modules.has(name) ? { resolvedFileName: name, extension } : undefined };
  }
  const host: ts.CompilerHost = {
    getSourceFile: (name) => (name.startsWith(LIBRARY_FOLDER) ? libraryFile(name) : modules.get(name)?.file),
    resolveModuleNameLiterals: (literals, from) => literals.map(({ text }) => resolve(text, from)),
    fileExists: (name) => modules.has(name),
    readFile: () => undefined,
    writeFile: () => {},
    getDefaultLibFileName: () => `${LIBRARY_FOLDER}/lib.d.ts`,
    getDefaultLibLocation: () => LIBRARY_FOLDER,
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  };
  return ts.createProgram({ rootNames: roots.map((path) => `/${path}`), options: OPTIONS, host });
}
