import { posix } from 'node:path';
import { slug } from 'github-slugger';
import { anchorsIn, lettersOf } from '../../src/document/anchors.js';
import { hasInclude } from '../../src/document/markdown/site-syntax.js';
import { percentDecoded, readTarget } from '../../src/document/mentions/files/links.js';
import type { Chapter } from '../../src/model/chapter.js';
import type { Context, LinkedPage } from '../../src/model/context.js';
import { escaped } from '../../src/model/matches.js';
import { memoByObject } from '../../src/model/memo.js';
import { defineRule, type Match, type Pointer } from '../../src/model/rule.js';
import { bindLink } from '../../src/resolve/files/permalink.js';
import { closest } from '../../src/resolve/names/spelling.js';
import { contradiction } from '../../src/resolve/policy.js';
import { isMarkdownFile } from '../../src/source/conventions.js';
import { anchorExists, anchorMayBeAround, anchorMayBeGenerated, anchorMissing } from './messages.js';

interface AnchorLink extends Match {
  /** The URL up to its `#`. Empty for a link within the page. */
  target: string;
  fragment: string;
}

/** Lines, routes, text searches, footnotes, and what hosts and generators add by themselves. */
const NO_HEADING = /^(?:L\d|[/!:?]|_|\d*$|(?:top|readme|fn(?:ref)?[-:\d].*)$)|[=/{]/;

function match({ document, passages, passagesOf }: Chapter): AnchorLink[] {
  return document.blocks.flatMap(({ prose }, block) =>
    prose.marks.flatMap(({ url = '', urlSpan, from, to }): AnchorLink[] => {
      const at = url.indexOf('#');
      const fragment = percentDecoded(url.slice(at + 1)).replace(/^user-content-|^id-(?=\d)/, '');
      if (at < 0 || !urlSpan || NO_HEADING.test(fragment)) return [];
      // A badge or an icon is a link only for its tooltip.
      if (!/[\p{L}\p{N}]/u.test(prose.text.slice(from, to))) return [];
      const passage = passagesOf[block]?.find((index) => (passages[index]?.span.end ?? 0) >= urlSpan.start);
      return [{ kind: 'path', block, passage, span: urlSpan, target: url.slice(0, at), fragment }];
    }),
  );
}

const ownAnchors = memoByObject(({ document }: Chapter) => anchorsIn(document.text));

/** What sites call the files that they only include. */
const PARTIAL = /(?:^|\/)_(?!index\.)[^/]+$|(?:^|\/)_?(?:includes|partials)\//;

/** Whether the chapter is shown within another page, by its name or by an index beside or above it. */
const isIncluded = memoByObject(async ({ chapter, source, pathInSource }: Context): Promise<boolean> => {
  if (PARTIAL.test(chapter.path)) return true;
  if (pathInSource === undefined) return false;
  for (const depth of [1, 2]) {
    const path = posix.join(pathInSource, '../'.repeat(depth), 'index.md');
    const page = new RegExp(String.raw`(?<![\w-])${escaped(pathInSource.split('/').slice(-depth).join('/'))}`);
    const lines = (await source.head.read(path))?.split('\n') ?? [];
    if (lines.some((line) => hasInclude(line) && page.test(line))) return true;
  }
  return false;
});

async function pageOf(
  context: Context,
  { target, span }: AnchorLink,
): Promise<(LinkedPage & { evidence?: Pointer[] }) | undefined> {
  const { chapter, source } = context;
  if (target === '') return { ...ownAnchors(chapter), path: chapter.path, exact: true };
  const { link, path: written = '' } = readTarget(target, span) ?? {};
  if (!link) return context.linkedPage(target);
  if (!isMarkdownFile(written)) return undefined;
  const bound = await bindLink(source, link, written);
  const text = bound.snapshot && (await bound.snapshot.read(bound.path));
  if (!bound.snapshot || text === undefined) return undefined;
  const { path, snapshot } = bound;
  return { ...anchorsIn(text), path, exact: true, evidence: [{ commit: snapshot.commit, path, line: 1, endLine: 1 }] };
}

export default defineRule<AnchorLink>({
  id: 'dead-anchor',
  kinds: ['path'],
  match,
  async check(claim, context) {
    const page = await pageOf(context, claim);
    if (!page) return undefined;
    const { fragment } = claim;
    const { anchors, headings, open, exact, evidence } = page;
    const facts = { fragment, page: page.path };
    // A repeated heading takes a number.
    if ([fragment, fragment.replace(/[-_]\d+$/, '')].some((each) => anchors.includes(lettersOf(each))))
      return { status: 'supported', message: anchorExists(facts), evidence };
    if (open) return { status: 'unverified', reason: anchorMayBeGenerated(facts), evidence };
    if (claim.target === '' && (await isIncluded(context)))
      return { status: 'unverified', reason: anchorMayBeAround(facts) };
    const nearest = closest(
      fragment,
      headings.map((each) => slug(each)),
      'loosely',
    )?.name;
    return contradiction({ problem: anchorMissing({ ...facts, nearest }), evidence }, exact ? 'exact' : 'lexical', {});
  },
});
