import type { CitedLines, FileMention } from '../../../model/claims/files.js';
import type { Span } from '../../../model/position.js';
import { isProgramFile } from '../../../source/file-kinds.js';
import { type Locate, readLines } from './line-syntax.js';
import { normalisePath } from './path-syntax.js';

type Target = Pick<FileMention, 'path' | 'lines' | 'link' | 'pathSpan' | 'relative'>;

/** Each captures the repository, the ref and the path. */
const PERMALINKS = [
  /^https?:\/\/raw\.githubusercontent\.com\/([^/]+\/[^/]+)\/(?:refs\/(?:heads|tags)\/)?([^/?#]+)\/([^?#]*)/d,
  // GitLab, whose groups nest.
  /^https?:\/\/[^/]+\/(?:[^/]+\/){0,8}?([^/]+\/[^/]+)\/-\/(?:blob|tree|raw|blame)\/([^/?#]+)\/?([^?#]*)/d,
  // Gitea and Forgejo.
  /^https?:\/\/[^/]+\/([^/]+\/[^/]+)\/(?:src|raw)\/(?:commit|branch|tag)\/([^/?#]+)\/?([^?#]*)/d,
  /^https?:\/\/bitbucket\.org\/([^/]+\/[^/]+)\/src\/([^/?#]+)\/?([^?#]*)/d,
  // GitHub and Gitee.
  /^https?:\/\/[^/]+\/([^/]+\/[^/]+)\/(?:blob|tree|raw|blame)\/(?:refs\/(?:heads|tags)\/)?([^/?#]+)\/?([^?#]*)/d,
];

/** Captures the scheme and the path, which may begin with a drive. */
const LOCAL_LINK =
  /^((?:(?:cci:\d:\/\/)?file:\/\/|[a-z-]{2,20}:\/\/file\/?(?=\/))(?:\/(?=[A-Za-z]:))?)?((?:(?<=\/)[A-Za-z]:)?[^?#:]+)(?=$|[?#]|:\d(?!:\/))/;

/** Windsurf's links count from 0. They keep their range when a copy loses the `cci:`. */
const EDITOR_RANGE = /^(?:cci|file):.*:\d+:\d+-\d+:\d+$/;

const LONGEST_URL = 2000;

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** `#L12-L30`; in a program, which has no headings, also `#12-30` and Bitbucket's `#lines-12:30`. */
function anchoredLines(url: string, locate: Locate): CitedLines[] {
  const anchor = /#(?=L\d)|#(?:lines-)?(?=[1-9][\d:,-]*$)/.exec(url);
  if (!anchor) return [];
  const at = anchor.index + anchor[0].length;
  if (url[at] !== 'L' && !isProgramFile(url.slice(0, url.search(/[?#]/)))) return [];
  return readLines(anchor[0] === '#' ? url : url.replaceAll(':', '-'), at, locate)?.lines ?? [];
}

/** `0:0-0:0` is a whole file. The numbers get no place, so `--fix` leaves them. */
const fromZero = (lines: CitedLines[], span: Span): CitedLines[] =>
  lines.flatMap(({ line, endLine }) => (endLine > 0 ? { line: line + 1, endLine: endLine + 1, lineSpan: span } : []));

/** The file that a URL points at: a permalink's, or a relative link's. */
export function readTarget(url: string, span: Span): Target | undefined {
  if (url.length > LONGEST_URL) return undefined;
  // With escapes in it, the URL's parts cannot be placed in the chapter.
  const literal = span.end - span.start === url.length;
  const locate: Locate = (from, to) => (literal ? { start: span.start + from, end: span.start + to } : span);
  const lines = anchoredLines(url, locate);
  const match = PERMALINKS.map((pattern) => pattern.exec(url)).find(Boolean);
  if (match) {
    const [, repository = '', ref = '', path = ''] = match;
    const [, , refAt, pathAt] = match.indices as unknown as [number, number][];
    if (path === '') return undefined;
    const link = { repository: repository.toLowerCase().replace(/\.git$/, ''), ref: percentDecoded(ref), span };
    return {
      // Hosts serve a path with a doubled slash too.
      path: percentDecoded(path).replace(/(?<=^|\/)\/+/g, ''),
      lines,
      link: literal && refAt ? { ...link, refSpan: locate(...refAt) } : link,
      ...(literal && pathAt && { pathSpan: locate(...pathAt) }),
    };
  }
  // Wiki generators and editors link with `file://` or `vscode://file`, from the top of the source or of the disk.
  const [whole = '', scheme = '', path] = LOCAL_LINK.exec(url) ?? [];
  if (!path || path.startsWith('//')) return undefined;
  const cited = url[whole.length] === ':' ? (readLines(url, whole.length + 1, locate)?.lines ?? []) : lines;
  return {
    path: normalisePath(percentDecoded(path)),
    lines: EDITOR_RANGE.test(url) ? fromZero(cited, span) : cited,
    ...(!scheme && { relative: true }),
    ...(literal && { pathSpan: locate(scheme.length, whole.length) }),
  };
}

/** Joins a link's text to its target when both speak of one file, so that they make one claim. */
export function joinLabel(target: FileMention, label: FileMention): void {
  const named = label.path.replace(/^(?:\.{1,3}\/)+|\/$/g, '');
  const linked = target.path.replace(/\/$/, '');
  const sameFile = named === '' || `/${linked}`.endsWith(`/${named}`) || named.endsWith(`/${linked}`);
  if (!sameFile && !target.relative && target.link && !isAbbreviation(named, linked)) return;
  target.label = { ...label };
  if (target.lines.length === 0) target.lines = label.lines;
  const { path, link, relative } = target;
  Object.assign(label, { path, repeats: true }, link && { link }, relative && { relative });
}

function isAbbreviation(named: string, linked: string): boolean {
  const segments = new Set(linked.split('/'));
  return named.split('/').every((segment) => segments.has(segment) || /\.\.\.|[*{]/.test(segment));
}
