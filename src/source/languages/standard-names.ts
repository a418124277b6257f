/** What sources are written in or run on. Naming one says whose a name is only when the two stand together. */
export const PLATFORMS: readonly string[] = [
  'C, C++, C#, Erlang, Go, Haskell, Java, JavaScript, Kotlin, Lisp, OCaml, PHP, Python, Ruby, Rust, Scala, Swift, TypeScript',
  'Android, Bun, Chrome, Deno, Docker, Electron, Git, GitHub, GitLab, GraphQL, iOS, JVM, Linux, macOS, Node, Node.js, npm',
  'POSIX, PowerShell, SQLite, Unix, V8, Win32, Windows, Anthropic, AWS, Azure, Gemini, OpenAI',
].flatMap((row) => row.split(', '));

/** Languages by the extensions of their files. */
const LANGUAGES: Readonly<Record<string, RegExp>> = {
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
const GO_PACKAGES: ReadonlySet<string> = new Set(
  'context errors exec flag http log maps math net rand reflect regexp runtime signal slices slog sort sql sync testing url'.split(
    ' ',
  ),
);

/** Python's special names, and the variables and constants of operating systems and common tools. */
const PLATFORM_CONSTANT =
  /^__[a-z]+__$|^(?:ANTHROPIC|AWS|AZURE|CAP|CARGO|DOCKER|DYLD|ERR|GCP|GEMINI|GIT|GITHUB|GOOGLE|GROQ|HF|OPENAI|OPENROUTER|HTTPS?|JAVA|LC|LD|NODE|NPM|O|OTEL|PIP|PR|RUST|SO|SSH|SSL|XDG)_[A-Z\d_]+$/;

/** What Python and JavaScript have without an import. */
const BUILT_INS: ReadonlySet<string> = new Set(
  [
    'AssertionError AttributeError BaseException BrokenPipeError CancelledError ConnectionError EOFError ExceptionGroup',
    'ConnectionAbortedError ConnectionRefusedError ConnectionResetError IOError IsADirectoryError LookupError',
    'OverflowError UnicodeEncodeError UnicodeError URIError',
    'FileExistsError FileNotFoundError GeneratorExit ImportError IndexError JSONDecodeError KeyError KeyboardInterrupt',
    'MemoryError ModuleNotFoundError NameError NotImplementedError OSError PermissionError RecursionError RuntimeError',
    'StopAsyncIteration StopIteration SyntaxError SystemExit TimeoutError TypeError UnicodeDecodeError ValueError',
    'ZeroDivisionError AbortController AbortError AbortSignal AggregateError ArrayBuffer AsyncGenerator AsyncIterable',
    'AsyncLocalStorage DOMException EventEmitter EventSource EventTarget RangeError ReadableStream ReferenceError',
    'SharedArrayBuffer TextDecoder TransformStream WeakMap WeakRef WeakSet WritableStream XMLHttpRequest clearInterval',
    'clearTimeout queueMicrotask requestAnimationFrame setImmediate setInterval setTimeout structuredClone',
    'captureStackTrace prepareStackTrace stackTraceLimit',
  ].flatMap((row) => row.split(' ')),
);

/** The well-known languages in which none of these files is written. */
export const languagesAbsentFrom = (paths: readonly string[]): string[] =>
  Object.entries(LANGUAGES).flatMap(([name, files]) => (paths.some((path) => files.test(path)) ? [] : name));

/** Whether a language or an operating system has this name without an import. */
export const isBuiltIn = (name: string): boolean => BUILT_INS.has(name) || PLATFORM_CONSTANT.test(name);

/** Whether a language gives this member to every object or class. */
export const isImplicitMember = (name: string): boolean =>
  /^(?:__\w+__|constructor|hasOwnProperty|prototype|toString|valueOf)$/.test(name);

/** Whether a dotted name may be a standard package's, though its first part is an ordinary word. */
export const mayBeStandard = (root: string, member: string): boolean => GO_PACKAGES.has(root) && /^[A-Z]/.test(member);

const KEYWORDS = new Set(
  (
    'abstract and any as async await bool boolean break case catch class const continue declare def default defer del ' +
    'dict do dyn elif else enum except export extends false False finally float fn for from func function go if impl ' +
    'implements import in instanceof int interface is keyof lambda let list loop match mod mut never new nil None not ' +
    'null number object of or pass private protected pub public raise readonly return self Self static str string ' +
    'struct super switch this throw trait true True try type typeof undefined unknown use var void while with yield'
  ).split(' '),
);

export const isKeyword = (word: string): boolean => KEYWORDS.has(word);
