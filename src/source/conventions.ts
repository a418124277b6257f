import { familyOfPath } from './families.js';
import { isSettingsFile, languageOf } from './file-kinds.js';

// Habits of languages and tools that the rules about paths and values go by.

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Whether a file's language lists a type's choices as strings, and mixes fields with methods in its classes. */
export const isScript = (path: string): boolean => familyOfPath(path) === 'typescript';

/** Whether a file's language declares a type's constants apart from the type. */
export const hasDetachedConstants = (path: string): boolean => familyOfPath(path) === 'go';

/** Whether something stands in a test module or test function within a file of the product. */
export const isInTest = (owners: readonly string[]): boolean => owners.some((name) => /^tests?$|^test_/.test(name));

const DEPLOYMENT =
  /(?:^|\/)(?:(?:docker-)?compose[\w.-]*|(?:deploy(?:ments?)?|k8s|kubernetes|helm|charts|infra|\.github|\.devcontainer)\/.*|(?:fly|render|railway|vercel|serverless)\.\w+|\.env[\w.]*)$/;

/** Whether a file sets what one deployment runs with, rather than what the program defaults to. */
export const isDeploymentFile = (path: string): boolean => isSettingsFile(path) && DEPLOYMENT.test(path);

const DATA = new Set('jsonl cfg txt log md html xml csv db lock'.split(' '));

/** Files of data and settings, which a program as often makes or reads as holds. */
export const isDataFile = (path: string): boolean =>
  path.includes('.') && (isSettingsFile(path) || DATA.has(languageOf(path)));

/** What a reader or an agent opens first. */
export const FRONT_PAGES = ['README.md', 'AGENTS.md', 'CLAUDE.md', 'CONTRIBUTING.md'];

/** What a compiler writes beside its output. */
export const isCompiledFile = (path: string): boolean => /\.d\.[cm]?ts$|\.map$/.test(path);

/** Whether a file of types may be written by hand for this script, and so lag behind it. */
export const mayDescribe = (types: string, script: string): boolean =>
  /\.d\.[cm]?ts$/.test(types) && /\.[cm]?jsx?$/.test(script) && script.startsWith(types.replace(/[^/]*$/, ''));

/** A package's entry, which mostly passes on what its other files declare. */
export const isEntryFile = (path: string): boolean => /(?:^|\/)(?:__init__\.py|index\.[cm]?[jt]s)$/.test(path);

export const isMarkdownFile = (path: string): boolean => /\.mdx?$/.test(path);

/** A page or a picture, as a site serves it. */
export const isSiteFile = (path: string): boolean => /\.(?:html?|png|jpe?g|gif|svg|webp)$/.test(path);

/** Whether fences in a language show a session or a change, and no file. */
export const isTranscriptLanguage = (language: string): boolean =>
  /^(?:diff|patch|console|shell-session|output|log|http|math|latex)$/.test(language);

/** One module is imported as `./a`, `./a.js` or `./a.ts`. */
export const withoutModuleExtension = (specifier: string): string =>
  specifier.replace(/^(\.\.?\/\S*)\.[cm]?[jt]s$/, '$1');

const HIDDEN_RUST_LINE = /(?<=^[ \t]{0,80})#(?: |$)/gm;

/** The marks by which a site hides lines of a fence, as rustdoc and mdBook do. Those lines are code all the same. */
export const hidingMarksOf = (language: string): RegExp | undefined =>
  language === 'rust' ? HIDDEN_RUST_LINE : undefined;

/** Files that show a folder to be the root of a project. */
export const PROJECT_FILES = ['package.json', 'pyproject.toml', 'setup.py', 'Cargo.toml', 'go.mod'];

/** What a package's name may end in to say what it is written in or for, as in `tool-cli`. */
export const PACKAGE_SUFFIX = /[-_.](?:cli|js|ts|node|py|python|sdk|rs|go|core|monorepo)$/;

const DECLARATION =
  /^[ \t]{0,8}(?:(?:export|default|pub(?:\(\w{1,9}\))?|async|abstract) ){0,3}(function|def|fn|func|interface|class|struct|trait|enum|type)\*? (?:\([^()\n]{1,60}\) )?(\w{1,80})/m;

/** The first function or type that a piece of code declares, told without parsing. */
export function firstDeclarationIn(code: string): { keyword: string; name: string } | undefined {
  const [, keyword, name] = DECLARATION.exec(code) ?? [];
  return keyword && name ? { keyword, name } : undefined;
}

/** The extension of a page that a docs site serves. */
export const PAGE = /\.(?:mdx?|markdown)$/i;

/** How a member that users may name is spelt. Go's begin with a capital. */
export const publicMemberIn = (language: string): RegExp => (language === 'go' ? /^[A-Z]\w*$/ : /^[a-z]\w*$/);

const FOLDER_FILES = new Map([
  ['rs', 'mod'],
  ['py', '__init__'],
]);

/** Where a module's file lies once the module has grown into a folder. */
export function asFolderModule(path: string): string | undefined {
  const [, stem, extension = ''] = /^(.+)\.(\w+)$/.exec(path) ?? [];
  return stem && `${stem}/${FOLDER_FILES.get(extension) ?? 'index'}.${extension}`;
}
