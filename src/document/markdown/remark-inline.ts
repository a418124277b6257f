import type { Link, LinkReference, RootContent } from 'mdast';
import type { Stretch } from '../../model/prose.js';
import type { Markup } from './markup.js';
import { parseInline, stretchOf } from './remark.js';
import { labelKey, type Target } from './tree.js';

/** Put before the text so that remark takes it for a paragraph, whatever it starts with. */
const LEAD = 'a ';

function stretchIn(node: RootContent): Stretch {
  const { from, to } = stretchOf(node);
  return { from: from - LEAD.length, to: to - LEAD.length };
}

function targetOf(markup: Markup, node: Link | LinkReference, inner: Stretch, definitions: Map<string, Target>) {
  if (node.type === 'linkReference') return definitions.get(labelKey(node.identifier));
  const tail = markup.unread.slice(inner.to, stretchIn(node).to - 1);
  const indices = /\]\(\s*(?:<([^>]*)>|(\S*))/d.exec(tail)?.indices;
  const [from, to] = indices?.[1] ?? indices?.[2] ?? [0, 0];
  return markup.targetAt({ from: inner.to + from, to: inner.to + to });
}

/** The unread text on one line. Labels are restored, since `[`name`]` must match its definition. */
function markdownOf({ raw, unread }: Markup, labels: string[]): string {
  const defined = new Set(labels);
  const restored = unread.replace(/(?<=\[)[^[\]]{1,999}(?=\])/g, (label, at: number) => {
    const written = raw.text.slice(at, at + label.length);
    return defined.has(labelKey(written)) ? written : label;
  });
  return `${LEAD}${restored.replaceAll('\n', ' ')}\n\n${[...defined].map((label) => `[${label}]: a`).join('\n')}`;
}

/** Reads the emphasis, images and links that are left, for which CommonMark's full rules are needed. */
export function readWithRemark(markup: Markup, labels: string[], definitions: Map<string, Target>): void {
  const visit = (node: RootContent) => {
    const outer = stretchIn(node);
    if (node.type === 'image' || node.type === 'imageReference') return markup.cut(outer.from, outer.to);
    if (!('children' in node)) return;
    const [first, last] = [node.children[0], node.children.at(-1)];
    if (!first || !last) return markup.cut(outer.from, outer.to);
    const inner = { from: stretchIn(first).from, to: stretchIn(last).to };
    if (node.type !== 'paragraph') markup.unwrap(outer, inner);
    if (node.type === 'strong') markup.mark('strong', inner);
    if (node.type === 'link' || node.type === 'linkReference') {
      markup.mark('link', inner, targetOf(markup, node, inner, definitions));
    }
    node.children.forEach(visit);
  };
  parseInline(markdownOf(markup, labels)).children.slice(0, 1).forEach(visit);
  markup.endPass();
}
