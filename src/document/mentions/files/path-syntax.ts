import { wordSet } from '../../../model/lists.js';
import { AMBIGUOUS_EXTENSIONS, EXTENSIONS, isSurelyFile, WHOLE_NAMES } from '../../../source/file-names.js';

/** First segments that tell a folder (`packages/core`) from an event or a route (`agent/request`). */
const ROOT_FOLDERS = wordSet(`src source lib libs packages apps crates cmd pkg vendor third_party docs test tests
  __tests__ examples scripts bin benches`);

export const DEEPEST_PATH = 24;

/** Products that are spelt like files. */
const PRODUCT = /^(?:[A-Z][A-Za-z\d]*|node|vue|next|nuxt|three|d3|xterm|express)\.js$|^(?:llama|whisper)\.cpp$/;
const HOST = /^(?:[\w-]+\.)+(?:com|org|net|io|dev|ai|cn|app|co|me)(?::\d+)?\/|^localhost\b|^www\./;
/** Members that are spelt like files. */
const MEMBER =
  /^(?:this|self)\.|^(?:ctx|res|req|resp|response|request|args|opts|options)\.(?:json|html|xml|sql|css|[ch])$/;

const extensionOf = (name: string): string => /\.([A-Za-z][A-Za-z\d]*)$/.exec(name)?.[1] ?? '';

export const hasExtension = (path: string): boolean => {
  const extension = extensionOf(path);
  return EXTENSIONS.has(extension) || AMBIGUOUS_EXTENSIONS.has(extension);
};

export const normalisePath = (written: string): string => written.replace(/\\+/g, '/').replaceAll('…', '...');

/** Whether what follows an `@` is lines of a file, as editors attach them to a chat, and not a package or an alias. */
export const isAttached = (path: string, after: string): boolean =>
  /^[:#]L?\d/.test(after) && (/^(?:\/|[A-Z]:)/.test(path) || ROOT_FOLDERS.has(path.split('/')[0] ?? ''));

interface Surroundings {
  /** In backticks or a link's text. */
  marked: boolean;
  /** Followed by line numbers. */
  cited: boolean;
}

/** Whether a word with no spaces reads as a path. */
export function isPath(path: string, { marked, cited }: Surroundings): boolean {
  if (!/\p{L}/u.test(path) || HOST.test(path) || path.includes('//') || path.startsWith('@')) return false;
  const segments = path.split('/');
  if (segments.length > DEEPEST_PATH) return false;
  // `a.ts/b.ts` lists two files.
  if (segments.slice(0, -1).some((segment) => isSurelyFile(segment))) return false;
  const name = (segments.at(-1) ?? '').replace(/\{([^{},]*),[^{}]*\}/g, '$1');
  if (WHOLE_NAMES.has(name)) return marked || cited || segments.length > 1;
  const extension = extensionOf(name);
  if (segments.length === 1) return isFileName(name, extension, { marked, cited });
  if (PRODUCT.test(name) && !marked && segments.length === 2) return false;
  if (EXTENSIONS.has(extension)) return name !== `.${extension}`;
  if (AMBIGUOUS_EXTENSIONS.has(extension) && (cited || marked || segments.length > 2)) return !path.startsWith('/');
  return isFolder(segments, marked);
}

function isFileName(name: string, extension: string, { marked, cited }: Surroundings): boolean {
  // A leading dot or star makes a suffix, such as `.test.ts`.
  if (/^[*{-]|^\.\w+$/.test(name) || (name.startsWith('.') && !cited && !/^\.\w+rc\./.test(name))) return false;
  if (cited) return EXTENSIONS.has(extension) || AMBIGUOUS_EXTENSIONS.has(extension);
  if (!EXTENSIONS.has(extension) || MEMBER.test(name) || PRODUCT.test(name)) return false;
  return marked || (extension.length > 1 && name.length > extension.length + 2);
}

function isFolder(segments: string[], marked: boolean): boolean {
  const first = segments.find((segment) => !/^\.{1,3}$/.test(segment)) ?? '';
  const closed = segments.at(-1) === '';
  if (first === '' || segments.some((segment, index) => /^\d+$/.test(segment) && index < 2)) return false;
  if (marked) return closed || ROOT_FOLDERS.has(first) || /^(?:\.\w|~$)/.test(first);
  return closed
    ? segments.length > 2 && !/[A-Z]/.test(segments.join(''))
    : ROOT_FOLDERS.has(first) && segments.length > 2;
}
