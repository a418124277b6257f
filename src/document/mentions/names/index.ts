import type { Passage } from '../../../model/chapter.js';
import type { NameMention } from '../../../model/claims/names.js';
import { type Prose, spanOf } from '../../../model/prose.js';
import { type Scanned, scanCode, scanProse, scanSlashed } from './scan.js';

/** A name that was scanned in the piece of prose which begins at `offset`. */
export function mentionOf(prose: Prose, offset: number, name: Scanned, code: boolean): NameMention {
  const from = offset + name.from;
  const to = offset + name.to;
  return { type: 'name', ...name, from, to, span: spanOf(prose, from, to), written: prose.text.slice(from, to), code };
}

export function findNameMentions({ prose, role }: Omit<Passage, 'mentions'>): NameMention[] {
  const mentions: NameMention[] = [];
  const scan = (from: number, to: number, scanner: (text: string) => Scanned[]) => {
    for (const name of scanner(prose.text.slice(from, to)))
      mentions.push(mentionOf(prose, from, name, scanner === scanCode));
  };
  const scanPlain = (from: number, to: number) => {
    scan(from, to, scanProse);
    if (role === 'label') scan(from, to, scanSlashed);
  };
  let done = 0;
  for (const mark of prose.marks.filter(({ type }) => type === 'code').sort((a, b) => a.from - b.from)) {
    scanPlain(done, mark.from);
    scan(mark.from, mark.to, scanCode);
    done = mark.to;
  }
  scanPlain(done, prose.text.length);
  return mentions.sort((a, b) => a.from - b.from).filter((mention, at) => mention.from >= (mentions[at - 1]?.to ?? 0));
}
