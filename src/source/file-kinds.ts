import { wordSet } from '../model/lists.js';
import { memoByText } from '../model/memo.js';
import { hasOwnName } from './own-files.js';
import { keepsSecrets, SECRETS } from './secrets.js';

const TEST_FOLDER =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|__snapshots__|specs|e2e|fixtures?|testdata|benches|tests?[-_]\w+|[\w-]+[-_]tests)\//;
const TEST_FILE = /(?:[._-](?:tests?|spec|e2e|fixtures?)\.\w+|(?:^|\/)(?:test_[^/]+\.py|conftest\.py|tests?\.rs))$/;

// These are asked of every path of every snapshot, and most snapshots have the same paths.
export const isTestPath = memoByText((path) => TEST_FOLDER.test(path) || TEST_FILE.test(path));

/** A file's extension in lower case, or its name when it has none, as `tokenize` takes it. */
export const languageOf = memoByText((path): string => {
  if (keepsSecrets(path)) return SECRETS;
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  if (name.startsWith('.env.')) return 'env';
  if (name.startsWith('dockerfile.')) return 'dockerfile';
  return name.slice(name.lastIndexOf('.') + 1);
});

const BINARY = wordSet(
  'png jpg jpeg gif webp avif ico icns bmp tiff pdf zip gz tgz bz2 xz zst 7z tar jar whl woff woff2 ttf otf eot mp3 mp4 wav ogg webm mov wasm so dylib dll exe bin node pyc class db sqlite lockb docx xlsx pptx',
);
const PROSE = wordSet(
  'md mdx mmd mermaid mdc markdown rst adoc txt license licence notice copying authors changelog readme',
);
const RECORDED = wordSet(
  'lock sum map snap svg csv tsv jsonl ndjson log out patch diff pem excalidraw drawio cast golden',
);
const GENERATED =
  /(?:[.-]lock\.(?:json|ya?ml)|shrinkwrap\.json|\.min\.(?:js|css)|(?:\.bundle|\bdist[\w-]{0,40}bundle\/[^/]+)\.[cm]?js|notices|licenses)$|(?:^|\/)(?:node_modules|cassettes|__recordings__)\//i;
const CONFIG_AS_TEXT = /(?:^|\/)(?:requirements[\w-]*|CMakeLists)\.txt$/;

export const isBinaryPath = (path: string): boolean => BINARY.has(languageOf(path));

/** Whether a file can be evidence that a name exists: not prose, a lock file, a bundle or recorded output. */
export const isCodeOrConfig = memoByText((path) => {
  const language = languageOf(path);
  if (PROSE.has(language)) return CONFIG_AS_TEXT.test(path);
  return !BINARY.has(language) && !RECORDED.has(language) && !GENERATED.test(path) && !hasOwnName(path);
});

const BESIDE_PRODUCT =
  /(?:^|\/)(?:examples?|samples?|demos?|cookbooks?)\/|(?:^|\/)(?:example|demo)(?:[_-]\w+)?\.py$|^docs?\/|\.ipynb$/;

/** Tests, examples, notebooks and the docs' own code use the product's settings, and do not define them. */
export const isSidePath = memoByText((path) => isTestPath(path) || BESIDE_PRODUCT.test(path));

const SETTINGS = wordSet('json jsonc json5 yaml yml toml ini env');
const SAMPLES = wordSet('text txt plain plaintext md markdown jsonl sh bash zsh shell powershell xml html');

export const isSettingsFile = (path: string): boolean => SETTINGS.has(languageOf(path));

/** Whether fences in a language mostly hold samples, commands or prose rather than a program's code. */
export const isSampleLanguage = (language: string): boolean =>
  language === '' || SETTINGS.has(language) || SAMPLES.has(language);

/** Whether fences in a language hold words for a person or a model to read. */
export const isTextLanguage = (language: string): boolean =>
  /^(?:|te?xt|plain(?:text)?|md|markdown|prompt)$/.test(language);

const PROGRAMMING =
  /^(?:[cm]?[jt]sx?|javascript|typescript|py|python|rs|rust|go|golang|java|kotlin|c|cpp|csharp|ruby|swift|php|vue)$/;

/** Whether fences in a language hold a program's code. */
export const isProgramLanguage = (language: string): boolean => PROGRAMMING.test(language);

/** Whether they hold a program in which indentation means nothing. */
export const isFreeForm = (language: string): boolean => isProgramLanguage(language) && !language.startsWith('py');

/** Whether the last part of a dotted word makes it a file's name. */
export const isCommonExtension = (part: string): boolean =>
  /^(?:sh|js|ts|md|py|rs|go|json|ya?ml|toml|txt|html|gitignore)$/.test(part);

const TOOLING =
  /^(?:scripts?|(?:apps\/|packages\/)?(?:docs?|website)|bench\w*|evals?|\.[^/]+)\/|^(?:docker|deploy|ci|(?:apps|packages)\/[^/]+)\/scripts?\/|(?:^|\/)(?:Makefile|[^/]+\.config\.[cm]?[jt]s|[^/]+\.(?:example|sample)(?:\.\w+)?)$/;

/** What maintainers run, and the samples that users copy, declare nothing that users get. */
export const isToolingPath = (path: string): boolean => TOOLING.test(path);

/** The source of a pattern for the extension of a program's file. */
export const PROGRAM_EXTENSION = String.raw`\.(?:[cm]?[jt]sx?|vue|svelte|py|rs|go|java|kt|rb|c|h|cpp|cs|swift|php)`;
const PROGRAM_FILE = new RegExp(`${PROGRAM_EXTENSION}$`);

export const isProgramFile = (path: string): boolean => PROGRAM_FILE.test(path);

export const isProgramOrScript = (path: string): boolean => isProgramFile(path) || path.endsWith('.sh');
