import type { Passage } from '../../model/chapter.js';
import type { Stretch } from '../../model/prose.js';
import { anyOf, around } from '../mask.js';

/** Programs and frameworks that documents set beside their subject. Where one is named, the text is about it. */
export const PRODUCTS: readonly string[] = [
  'Aider, AutoGen, AutoGPT, Claude Code, Cline, Codex, Copilot, CrewAI, Cursor, Devin, Dify, DSPy, Gemini CLI, Goose',
  'Haystack, LangChain, LangGraph, LlamaIndex, MetaGPT, OpenClaw, OpenCode, OpenHands, Qwen Code, Roo Code',
  'Semantic Kernel, SWE-agent, Windsurf, Angular, Django, Express, FastAPI, Fastify, Flask, Hibernate, Koa, Laravel, NestJS',
  'Next.js, Nuxt, OSGi, Rails, React, Redux, RxJS, Spring, Svelte, Vue, Actix, Axum, CPython, Tokio, Gin, PyTorch, TensorFlow',
  'Babel, ESLint, Jest, Rollup, Vite, Webpack, Eclipse, Emacs, IntelliJ, Neovim, Vim, VS Code, VSCode, Airflow, Celery',
  'Elasticsearch, Kafka, Kubernetes, MongoDB, MySQL, Nginx, PostgreSQL, Postgres, RabbitMQ, Redis, Terraform',
].flatMap((row) => row.split(', '));

/** What sources are written in or run on. Naming one says whose a name is only when the two stand together. */
export const PLATFORMS: readonly string[] = [
  'C, C++, C#, Erlang, Go, Haskell, Java, JavaScript, Kotlin, Lisp, OCaml, PHP, Python, Ruby, Rust, Scala, Swift, TypeScript',
  'Android, Bun, Chrome, Deno, Docker, Electron, Git, GitHub, GitLab, GraphQL, iOS, JVM, Linux, macOS, Node, Node.js, npm',
  'POSIX, PowerShell, SQLite, Unix, V8, Win32, Windows, Anthropic, AWS, Azure, Gemini, OpenAI',
].flatMap((row) => row.split(', '));

/** Languages by the extensions of their files. To a source with no such file, a language is another product. */
export const LANGUAGES: Readonly<Record<string, RegExp>> = {
  'C++': /\.(?:cc|cpp|hpp)$/,
  'C#': /\.cs$/,
  Erlang: /\.erl$/,
  Haskell: /\.hs$/,
  Java: /\.java$/,
  Kotlin: /\.kt$/,
  PHP: /\.php$/,
  Python: /\.py$/,
  Ruby: /\.rb$/,
  Rust: /\.rs$/,
  TypeScript: /\.tsx?$/,
};

/** The first parts of dotted names that belong to a language's standard library. */
export const STANDARD_MODULES: ReadonlySet<string> = new Set(
  [
    'AbortController AbortSignal Array Atomics Buffer Bun Date Deno Error Intl JSON Map Math Number Object Promise Proxy',
    'Reflect RegExp Set String Symbol URL WeakMap child_process console globalThis localStorage navigator process window',
    'abc argparse asyncio collections contextlib contextvars dataclasses datetime functools hashlib importlib inspect',
    'itertools json logging multiprocessing os pathlib pickle re shlex shutil subprocess sys tempfile threading typing',
    'unittest urllib uuid std alloc Arc Box HashMap Mutex Option Rc Vec atomic bufio bytes filepath fmt io ioutil strconv',
    'strings syscall time',
  ].flatMap((row) => row.split(' ')),
);

/** Go's packages that are named with ordinary words. They are known by an exported name after the dot. */
export const GO_PACKAGES: ReadonlySet<string> = new Set(
  'context errors exec flag http log maps math net rand reflect regexp runtime signal slices slog sort sql sync testing url'.split(
    ' ',
  ),
);

/** Python's special names, and the variables and constants of operating systems and common tools. */
export const PLATFORM_CONSTANT =
  /^__[a-z]+__$|^(?:ANTHROPIC|AWS|AZURE|CAP|CARGO|DOCKER|DYLD|ERR|GCP|GEMINI|GIT|GITHUB|GOOGLE|GROQ|HF|OPENAI|OPENROUTER|HTTPS?|JAVA|LC|LD|NODE|NPM|O|OTEL|PIP|PR|RUST|SO|SSH|SSL|XDG)_[A-Z\d_]+$/;

/** What Python and JavaScript have without an import. */
export const BUILT_INS: ReadonlySet<string> = new Set(
  [
    'AssertionError AttributeError BaseException BrokenPipeError CancelledError ConnectionError EOFError ExceptionGroup',
    'FileExistsError FileNotFoundError GeneratorExit ImportError IndexError JSONDecodeError KeyError KeyboardInterrupt',
    'MemoryError ModuleNotFoundError NameError NotImplementedError OSError PermissionError RecursionError RuntimeError',
    'StopAsyncIteration StopIteration SyntaxError SystemExit TimeoutError TypeError UnicodeDecodeError ValueError',
    'ZeroDivisionError AbortController AbortError AbortSignal AggregateError ArrayBuffer AsyncGenerator AsyncIterable',
    'AsyncLocalStorage DOMException EventEmitter EventSource EventTarget RangeError ReadableStream ReferenceError',
    'SharedArrayBuffer TextDecoder TransformStream WeakMap WeakRef WeakSet WritableStream XMLHttpRequest clearInterval',
    'clearTimeout queueMicrotask requestAnimationFrame setImmediate setInterval setTimeout structuredClone',
  ].flatMap((row) => row.split(' ')),
);

const COMPARISON = anyOf([
  /\b(?:vs\.?|versus|compar(?:ed?|ison|ing)|unlike|whereas|alternatives|prior art|related work|other (?:projects|products|tools|frameworks))(?!\w)/,
  /对比|相比|比较|对照|横评|竞品|异同|类比|其他(?:项目|产品|框架)|同类|业界/,
]);

/** A table's header for a column of products, which may also be left blank. */
const PRODUCT_COLUMN = anyOf(
  [
    /products?|projects?|frameworks?|librar(?:y|ies)|competitors?|systems?|implementations?/,
    /产品|项目|框架|竞品|库|系统|方案|实现/,
  ],
  (body) => `^${body}?$`,
);

/** How a text calls its subject without its name. */
export const THIS_PROJECT = anyOf([/\bthis (?:project|repo(?:sitory)?|codebase|source)\b/, /本项目|本仓库?|该项目/]);

/** Between a platform and a name that is the platform's: "POSIX's `dlclose`", "Python would use `x`". */
const OWNING = anyOf(
  [
    /['’]s(?: \w{1,12}){0,2}/,
    / (?:would|has|have|calls|offers|provides|uses)(?: \w{1,12}){0,3}/,
    /\s?(?:[里中上下]的?|的|自带的?|原生的?|内置的?|标准库的?)[^，。；,;]{0,6}/,
    /(?: (?:API|SDK|\d{1,4}))?\s?的?/,
  ],
  (body) => `^${body}[\\s(（]{0,2}(?:\uFFFC[\\s,、/和与或]{1,3}){0,6}$`,
);

export const speaksOfComparison = (text: string): boolean => COMPARISON.test(text);

export const headsProductColumn = (text: string): boolean => PRODUCT_COLUMN.test(text.trim());

export const isOwning = (between: string): boolean => OWNING.test(between);

/** How a text speaks of other people's work without naming it. */
export const OTHERS = anyOf([
  /\b(?:most|many|other|typical|traditional|conventional) (?:\w{1,12} )?(?:frameworks|libraries|projects|products|systems|harnesses|languages|implementations)\b/,
  /\b(?:(?:third-party|community) (?:plugin|package|library|extension)s?|the paper)\b/,
  /(?:大多数|多数|许多|很多|其他|其它|别的|传统|一般|常见)的?[ A-Za-z]{0,16}(?:框架|项目|产品|系统|语言|实现|做法|harness)/,
  /(?:社区|第三方)的?(?:插件|库|包|扩展)|论文|上游(?:标准)? ?[A-Za-z][\w-]{1,30} ?[里的中]/,
]);

/** After a product's name: the words are about the source's own part that works with it. */
const INTEGRATION = anyOf(
  [
    /bridge|adapter|provider|integration|backend|connector|importer|driver|client|compat|support|hooks?\b|plugin/,
    /桥|适配|集成|兼容|后端|驱动|客户端|支持|插件/,
  ],
  (body) => `^[ -]?${body}`,
);

/** The usual heads of columns and rows, which name no product. */
const COMMON_HEAD =
  /\b(?:notes?|descriptions?|details?|meaning|purpose|why|how|what|where|source|files?|location|evidence|comments?|differences?|examples?|status|default|type|role|value|name|path|symbols?|api|total|effect|result|before|after|impact)\b/i;

export const namesIntegration = (following: string): boolean => INTEGRATION.test(following);

export const mayNameProduct = (head: string): boolean =>
  /^[A-Za-z][\w .+#/()-]{1,31}$/.test(head) && !COMMON_HEAD.test(head);

/** After one of these, a name may be a call or a variable of the system's. */
const SYSTEM =
  /\b(?:Android|iOS|JVM|Linux|macOS|POSIX|Unix|V8|Win32|Windows|[Kk]ernel|[Bb]rowsers?|libc)\b|内核|浏览器|操作系统/;

export const systemBefore = (passage: Passage, words: Stretch): string | undefined =>
  passage.role === 'sentence' ? SYSTEM.exec(around(passage, words).before)?.[0] : undefined;

/** A capital shows a name, but not at the start of an English sentence, where what follows must show it. */
const PROPER_NOUN =
  /(?<=[a-z,] )[A-Z][A-Za-z\d]{2,20}\b|(?<=\p{sc=Han} ?)[A-Za-z][\w-]{2,20}\b|^[A-Z]{3,10}\b|(?<= )[a-z][\w-]{2,30}(?= (?:package|library|crate)\b)|^[A-Za-z][\w.-]{2,20}(?= ?\p{sc=Han}|['’]s | (?:has|offers|provides|exposes|keeps|solves|calls|runs|uses|names|spells|does|would)\b)/gu;

const isListed = (word: string): boolean => [...PRODUCTS, ...PLATFORMS].some((name) => name.split(' ').includes(word));

const PRONOUN = /^(?:It|This|That|One|Each|He|She|What|Who)$/;

/** The words before some others in a sentence that may name products which the lists lack. */
export function unlistedNounsBefore(passage: Passage, words: Stretch): string[] {
  if (passage.role !== 'sentence') return [];
  // A brand such as `QuickDB` is taken for a name, but stands without backticks at the head of its sentence.
  const [first] = passage.mentions;
  const isBrand =
    first?.type === 'name' &&
    first.from === 0 &&
    first.to <= words.from &&
    !first.code &&
    /^[A-Z]\w*$/.test(first.written);
  const nouns = [...(isBrand ? [first.written] : []), ...(around(passage, words).before.match(PROPER_NOUN) ?? [])];
  return nouns.filter((noun) => !isListed(noun) && !PRONOUN.test(noun));
}

/** The word that a possessive just before some words belongs to: `yaml` in "yaml's own `parseDocument`". */
export function possessorOf(passage: Passage, words: Stretch): string | undefined {
  const before = passage.prose.text.slice(Math.max(0, words.from - 120), words.from);
  return /(?<![\w@/.-])([\w@/.-]{2,60})(?:['’]s |\s?的)[^.;。；的'’]{0,60}$/.exec(before)?.[1];
}
