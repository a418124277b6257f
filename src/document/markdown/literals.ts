import { decodeString } from 'micromark-util-decode-string';
import type { Document } from '../../model/document.js';
import { allMatches } from '../../model/matches.js';
import { type Mark, type Stretch, spanOf } from '../../model/prose.js';
import type { Markup } from './markup.js';
import {
  attributeOf,
  BLOCK_ELEMENTS,
  citedByTag,
  commentAt,
  INLINE_ELEMENTS,
  pointingProps,
  type Tag,
  type TagAt,
  tagsOf,
} from './tags.js';

const LITERAL = /\\[!-/:-@[-`{-~]|`+|&#?\w{1,32};|(?<!\]\()<(https?:\/\/[^\s<>]{1,2000})>|<|\{\s?\/\*/g;

/** A role of MyST, which stands before a code span. The group is set for one that points to code, and not to a page. */
const ROLE = /\{(?:((?:[a-z]{1,3}:)?(?:class|meth|func|attr|mod|data|exc|obj|const|envvar|file|code))|doc|ref|term)\}$/;
const LONGEST_ROLE = 16;

const ELEMENT_MARKS = new Map<string, Mark['type']>([
  ['a', 'link'],
  ['b', 'strong'],
  ['strong', 'strong'],
  ['code', 'code'],
  ['samp', 'code'],
  ['tt', 'code'],
  ['del', 'struck'],
  ['s', 'struck'],
  ['strike', 'struck'],
]);

/** What counts of a role's `title <target>`: the target if it is code, else the title. A `~` only shortens the link. */
function shownByRole(content: string, start: number, toCode: boolean): Stretch {
  const bracket = content.search(/\s<[^<>]{1,300}>$/);
  if (!toCode) return { from: start, to: start + (bracket < 0 ? content.length : bracket) };
  const from = bracket < 0 ? 0 : bracket + ' <'.length;
  const guides = /^[~!](?!\/)\.?/.exec(content.slice(from))?.[0].length ?? 0;
  return { from: start + from + guides, to: start + content.length - Number(bracket >= 0) };
}

/** Reads, from left to right, what binds tighter than links and emphasis: code, escapes, entities, tags, comments. */
class LiteralReader {
  private readonly text: string;
  private readonly tagAt: TagAt;
  private readonly openTags = new Map<string, Tag>();
  /** For each length of backtick run, where the last one starts, so that no search for a closer is in vain. */
  private readonly lastRuns = new Map<number, number>();
  private readonly closedNames: Set<string | undefined>;

  constructor(
    private readonly markup: Markup,
    private readonly comments: Document['comments'],
  ) {
    this.text = markup.unread;
    this.tagAt = tagsOf(this.text);
    for (const run of allMatches(this.text, /`+/g)) this.lastRuns.set(run[0].length, run.index);
    this.closedNames = new Set(this.text.match(/(?<=<\/)[A-Z][\w.]{0,80}(?=>)/g));
  }

  read(): void {
    LITERAL.lastIndex = 0;
    for (let match = LITERAL.exec(this.text); match; match = LITERAL.exec(this.text)) {
      LITERAL.lastIndex = this.literal(match) ?? LITERAL.lastIndex;
    }
    this.markup.endPass();
  }

  /** Gives the index at which to go on, where that is past the match. */
  private literal({ 0: token, 1: url, index: from }: RegExpExecArray): number | undefined {
    const to = from + token.length;
    if (token.startsWith('`')) return this.code({ from, to });
    if (token.startsWith('\\')) {
      this.markup.cut(from, from + 1);
      this.markup.take(from, to);
    } else if (token.startsWith('&')) {
      if (decodeString(token) !== token) this.markup.cut(from, to, decodeString(token).replace('\u00a0', ' '));
    } else if (url) {
      const inner = { from: from + 1, to: to - 1 };
      this.markup.unwrap({ from, to }, inner);
      this.markup.mark('link', inner, this.markup.targetAt(inner));
      this.markup.take(from, to);
    } else return this.comment(from) ?? this.tag(from);
    return undefined;
  }

  private code(opener: Stretch): number | undefined {
    const length = opener.to - opener.from;
    if ((this.lastRuns.get(length) ?? 0) < opener.to) return undefined;
    const runs = /`+/g;
    runs.lastIndex = opener.to;
    let closer = runs.exec(this.text);
    while (closer && closer[0].length !== length) closer = runs.exec(this.text);
    const content = this.text.slice(opener.to, runs.lastIndex - length);
    const padding = Number(/^\s/.test(content) && /\s$/.test(content) && content.trim() !== '');
    const padded = { from: opener.to + padding, to: opener.to + content.length - padding };
    const [role = '', toCode] = ROLE.exec(this.text.slice(Math.max(0, opener.from - LONGEST_ROLE), opener.from)) ?? [];
    const inner = role ? shownByRole(content, opener.to, Boolean(toCode)) : padded;
    this.markup.unwrap({ from: opener.from - role.length, to: runs.lastIndex }, inner);
    if (!role || toCode) this.markup.mark('code', inner);
    this.markup.take(inner.from, inner.to);
    for (let at = content.indexOf('\n'); at >= 0; at = content.indexOf('\n', at + 1)) {
      if (opener.to + at >= inner.from && opener.to + at < inner.to)
        this.markup.cut(opener.to + at, opener.to + at + 1, ' ');
    }
    return runs.lastIndex;
  }

  private comment(from: number): number | undefined {
    const comment = commentAt(this.text, from);
    if (!comment) return undefined;
    this.comments.push({ text: comment.text, span: spanOf(this.markup.raw, from, comment.end) });
    this.markup.cut(from, comment.end);
    return comment.end;
  }

  /** Other angle brackets are text, as in `Promise<void>` or `<name>`, though a browser would hide them. */
  private tag(from: number): number | undefined {
    const tag = this.tagAt(from);
    if (!tag) return undefined;
    const name = /^[A-Z]{2,}$/.test(tag.name) ? tag.name.toLowerCase() : tag.name;
    const isMarkup = tag.closing || tag.selfClosing || tag.strings.length > 0;
    if (this.citation(tag)) return tag.to;
    if (INLINE_ELEMENTS.has(name)) this.element(tag, name);
    else if (BLOCK_ELEMENTS.has(name) && (isMarkup || /^(?:p|li|ul|ol|hr|div|td)$/.test(name)))
      this.markup.cut(from, tag.to, '\n');
    else if (isMarkup || this.closedNames.has(name)) this.component(tag);
    else return undefined;
    return tag.to;
  }

  private element(tag: Tag, name: string): void {
    this.markup.cut(tag.from, tag.to, name === 'br' ? '\n' : '');
    const type = ELEMENT_MARKS.get(name);
    const opener = this.openTags.get(name);
    this.openTags.delete(name);
    if (!tag.closing) this.openTags.set(name, tag);
    if (!tag.closing || !type || !opener) return;
    const inner = { from: opener.to, to: tag.from };
    const href = attributeOf(opener, 'href');
    if (type === 'code') this.markup.take(inner.from, inner.to);
    if (type !== 'link' || href) this.markup.mark(type, inner, href && this.markup.targetAt(href));
  }

  /** Reads a tag that cites code as `path:lines`, or as `name` (`path:lines`). Its parts keep their places, for `--fix`. */
  private citation(tag: Tag): boolean {
    const { symbol, path, lines } = citedByTag(tag) ?? {};
    if (!path) return false;
    const name = symbol && symbol.to < path.from ? symbol : undefined;
    const last = lines && lines.from > path.to ? lines : path;
    this.markup.cut(tag.from, (name ?? path).from, /\w/.test(this.text[tag.from - 1] ?? '') ? ' ' : '');
    if (name) {
      this.markup.mark('code', name);
      this.markup.cut(name.to, path.from, ' (');
    }
    this.markup.cut(path.to, last.from, ':');
    this.markup.mark('code', { from: path.from, to: last.to });
    this.markup.cut(last.to, tag.to, name ? ') ' : ' ');
    this.markup.take(tag.from, tag.to);
    return true;
  }

  /** All that stays of a component's tag is its links and paths, one a line. */
  private component(tag: Tag): void {
    let at = tag.from;
    for (const prop of pointingProps(this.text, tag)) {
      this.markup.cut(at, prop.from, at === tag.from ? '' : '\n');
      this.markup.mark(prop.type, prop, prop.type === 'link' ? this.markup.targetAt(prop) : undefined);
      at = prop.to;
    }
    this.markup.cut(at, tag.to, at === tag.from ? '' : ' ');
    this.markup.take(tag.from, tag.to);
  }
}

export function readLiterals(markup: Markup, comments: Document['comments']): void {
  if (/[\\`&<{]/.test(markup.unread)) new LiteralReader(markup, comments).read();
}
