import type { Label, LabelName } from '../../model/claims/diagrams.js';
import type { Span } from '../../model/position.js';
import { type Prose, spanOf } from '../../model/prose.js';
import { isDistinctive, isKeyword } from '../names/shape.js';
import { cuesOf } from './cues.js';
import { termsOf } from './terms.js';

const LONGEST_LABEL = 300;
const NAME = /[A-Za-z_$][\w$]{0,80}(?:(?:[./:-]|::)[A-Za-z_$][\w$]{0,80}){0,6}/g;
const ARGUMENTS = /(?<=\w)\([^()]{1,200}\)/g;

/** Reads a label. `whole` stands for it where there is none. */
export type LabelReader = (prose: Prose | undefined, whole: Span) => Label;

function nameAt(text: string, written: string, index: number): LabelName {
  const isLiteral = /[/-]|\w:\w/.test(written);
  const parts = isLiteral ? [written] : written.split(/\.|::/);
  if (!isLiteral && text[index + written.length] === '(') return { written, parts, shape: 'call' };
  const isCode = parts.length > 1 || /[/:]/.test(written) || isDistinctive(written);
  return { written, parts, shape: isCode ? 'code' : 'word' };
}

/** A plain argument is the author's word for a value, and names no step; a string or a nested call may. */
function withoutArguments(text: string): string {
  return text.replace(
    ARGUMENTS,
    (list) => `(${(list.match(/(?<=['"])[\w./:-]+(?=['"])|\w+\/[\w-]+/g) ?? []).join(' ')})`,
  );
}

export function namesOf(text: string): LabelName[] {
  const bare = withoutArguments(text);
  return [...bare.matchAll(NAME)]
    .map(({ 0: written, index }) => nameAt(bare, written, index))
    .filter(({ written, shape }) => shape === 'call' || (written.length > 2 && !isKeyword(written)));
}

/** `passages` gives the passage that begins at each offset. */
export function labelReader(passages: ReadonlyMap<number, number>): LabelReader {
  return (prose, whole) => {
    const text = prose?.text.slice(0, LONGEST_LABEL).replace(/\s+/g, ' ').trim() ?? '';
    const span = prose && text ? spanOf(prose) : whole;
    const passage = text ? passages.get(span.start) : undefined;
    return { text, span, passage, names: namesOf(text), terms: termsOf(text), cues: cuesOf(text) };
  };
}
