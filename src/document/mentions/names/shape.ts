import { memoByText } from '../../../model/memo.js';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

const KEYWORDS = words(
  'abstract and any as async await bool boolean break case catch class const continue declare def default defer del ' +
    'dict do dyn elif else enum except export extends false False finally float fn for from func function go if impl ' +
    'implements import in instanceof int interface is keyof lambda let list loop match mod mut never new nil None not ' +
    'null number object of or pass private protected pub public raise readonly return self Self static str string ' +
    'struct super switch this throw trait true True try type typeof undefined unknown use var void while with yield',
);

/** Words of the trade that are spelt like identifiers. */
const BRANDS = words(
  'arXiv AppImage AppleScript BigQuery ChatGPT CommonJS CommonMark DevOps DevTools DynamoDB eBPF ESLint FastAPI ' +
    'FreeBSD GiB GitHub GitLab GraphQL gRPC HuggingFace iOS IoC iPad iPadOS iPhone IntelliJ JavaScript JetBrains JSDoc ' +
    'KaTeX KiB LaTeX LinkedIn macOS MacOS MacBook MiB MongoDB MySQL NoSQL NumPy OAuth OpenAI OpenAPI OpenID OpenSSL ' +
    'OpenTelemetry PostgreSQL PowerShell PyPI PyTorch QoS ReAct ReDoS RESTful SaaS SemVer SQLite StackOverflow TensorFlow ' +
    'ToC TypeScript VSCode WebAssembly WebGL WebRTC WebSocket WebUI WeChat WiFi WordPress YouTube',
);

const PLACEHOLDER_WORDS = words('foo bar baz qux xx yy xxx xxxx yyy zzz xyz');
const PLACEHOLDER_OPENERS = words('my your example');

export const isKeyword = (word: string): boolean => KEYWORDS.has(word);

/** The lower-case words of a name in any case style. */
export const wordsOf = memoByText((name): readonly string[] =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase()),
);

/** Whether a word can only be code: camelCase, PascalCase of two words or more, or joined by underscores. */
export const isDistinctive = memoByText((word): boolean => {
  if (/^[A-Z]+s$/.test(word) || BRANDS.has(word)) return false;
  return /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_+[A-Za-z\d]|^_+[A-Za-z]{2}/.test(word) && word.length > 3;
});

export const isSnakeCase = (word: string): boolean => /^[a-z]+(?:_[a-z\d]+)+$/.test(word);

/** Whether a name is made up for the reader to replace: `foo`, `my_tool`, `createXxxHook`. */
export function isPlaceholder(name: string): boolean {
  if (/^[a-z](?:[./:][a-z])+$|^[a-z]+X$/.test(name)) return true;
  return name.split(/[./:]/).some((part) => {
    const all = wordsOf(part);
    if (all.length > 1 && PLACEHOLDER_OPENERS.has(all[0] ?? '')) return true;
    return all.some((word) => PLACEHOLDER_WORDS.has(word) && (word !== 'bar' || all.length === 1));
  });
}
