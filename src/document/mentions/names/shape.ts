import { memoByText } from '../../../model/memo.js';
import { PLATFORMS } from '../../../source/languages/standard-names.js';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** Words of the trade that are spelt like identifiers. */
const BRANDS = words(
  'arXiv AppImage AppleScript BigQuery ChatGPT CommonJS CommonMark DevOps DevTools DynamoDB eBPF ESLint FastAPI ' +
    'FreeBSD GiB gRPC HuggingFace IoC iPad iPadOS iPhone IntelliJ JetBrains JSDoc ' +
    'KaTeX KiB LaTeX LinkedIn MacOS MacBook MiB MongoDB MySQL NoSQL NumPy OAuth OpenAPI OpenID OpenSSL ' +
    'OpenTelemetry PostgreSQL PyPI PyTorch QoS ReAct ReDoS RESTful SaaS SemVer StackOverflow TensorFlow ' +
    'ToC VSCode WebAssembly WebGL WebRTC WebSocket WebUI WeChat WiFi WordPress YouTube ' +
    'camelCase kebab_case PascalCase snake_case SNAKE_CASE SCREAMING_SNAKE_CASE UPPER_CASE UPPER_SNAKE_CASE',
);

const PLACEHOLDER_WORDS = words('foo bar baz qux xx yy xxx xxxx yyy zzz xyz');
const PLACEHOLDER_OPENERS = words('my your example some');
/** Called only after what it is: the option that a how-to adds, or the place to which it moves something. */
const ANY_NEW_THING = /^(?:new|old)[_-](?:option|setting|param|flag|feature|location)$/;
const ANY_TEST =
  /^test(?: (?:specific|single|test|file|module|class|function|method|case|name|something))+$| name here$/;

/** The lower-case words of a name in any case style. */
export const wordsOf = memoByText((name): readonly string[] =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase()),
);

/** Whether a word can only be code: camelCase, PascalCase of two words or more, or joined by underscores. */
export const isDistinctive = memoByText((word): boolean => {
  if (/^[A-Z]+s$/.test(word) || BRANDS.has(word) || PLATFORMS.includes(word)) return false;
  return /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_+[A-Za-z\d]|^_+[A-Za-z]{2}/.test(word) && word.length > 3;
});

export const isSnakeCase = (word: string): boolean => /^[a-z]+(?:_[a-z\d]+)+$/.test(word);

/** Whether a test's path or id is called after what it is, as in a note on how to run one: `test_file.py::TestClass`. */
export const isSampleTest = (written: string): boolean =>
  written.split(/[./:]/).some((part) => ANY_TEST.test(wordsOf(part).join(' ')));

/** Whether a name is made up for the reader to replace: `foo`, `my_tool`, `createXxxHook`. */
export function isPlaceholder(name: string): boolean {
  if (
    /^[a-z](?:[./:][a-z])+$|^[a-z]+X$|\.X$|(?:^|\/)my(?!sql|st|pyc)[a-z]{3,20}$|(?:^|\.)[A-Z][a-z]+Name$|(?:Type|Class)Name$/.test(
      name,
    )
  )
    return true;
  return name.split(/[./:]/).some((part) => {
    const all = wordsOf(part);
    if ((all.length > 1 && PLACEHOLDER_OPENERS.has(all[0] ?? '')) || ANY_NEW_THING.test(part)) return true;
    return all.some((word) => PLACEHOLDER_WORDS.has(word) && (word !== 'bar' || all.length === 1));
  });
}
