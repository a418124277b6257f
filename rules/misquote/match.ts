import { hasInclude, isReference, showsAddedLines } from '../../src/document/markdown/site-syntax.js';
import { filesIn, namesIn } from '../../src/document/mentions/kinds.js';
import type { Passage, Reading } from '../../src/model/chapter.js';
import type { Origin, QuoteClaim } from '../../src/model/claims/quotes.js';
import type { CodeBlock } from '../../src/model/document.js';
import { indexAt, spanOf } from '../../src/model/prose.js';
import { fidelityOf, isProposed, usageOf } from '../../src/phrases/quotes.js';
import { firstDeclarationIn, isTranscriptLanguage } from '../../src/source/conventions.js';
import { isSampleLanguage } from '../../src/source/file-kinds.js';

/** What may stand before the path in an origin comment. */
const ORIGIN_OPENER =
  /^[\s\W]{0,12}(?:(?:file(?:name|path)?|source|src|from|in|path|location|(?:simplified|adapted|excerpt) from|文件|文件路径|来源|来自|源码|源自|出处|位置|路径|摘自|节选自|简化自|代码位置|[\d.]{1,4})\s?[:：]?\s?)?[`\s]{0,2}$/i;
/** What may follow a bare file name there. With more words, the comment only speaks of the file. */
const ORIGIN_CLOSER = /^`?\s?(?:$|[(（\-—–:：,，·|#>=*]|[\w.]{1,80}(?:\(\))?$)/;
/** A fence that was closed wrongly runs on into prose. */
const INNER_FENCE = /^```/m;
const COMMENT_MARKER = /^\s*(?:\/\/[/!]?|\/\*{1,2}|\*|#{1,3}|--|<!--|;)?\s*$/;
const MOST_SENTENCES = 12;

/** A comment, with the start of its line in the fence's text. */
interface Comment {
  passage: Passage;
  lineStart: number;
  alone: boolean;
}

const passagesOf = ({ passages, passagesOf }: Reading, block: number): Passage[] =>
  (passagesOf[block] ?? []).flatMap((index) => passages[index] ?? []);

const originsIn = (passages: Passage[], via: Origin['via']): Origin[] =>
  passages.flatMap(filesIn).map((file) => ({ file, via }));

function commentOf({ prose }: CodeBlock, passage: Passage): Comment {
  const at = indexAt(prose, passage.span.start);
  const lineStart = prose.text.lastIndexOf('\n', at) + 1;
  return { passage, lineStart, alone: at - lineStart < 200 && COMMENT_MARKER.test(prose.text.slice(lineStart, at)) };
}

function isOrigin({ passage, alone, lineStart }: Comment): boolean {
  const [file] = filesIn(passage);
  if (!file || !alone || (passage.role === 'line' && !/^(?:\/\/|#)/.test(passage.prose.text))) return false;
  const { text } = passage.prose;
  const isExact = file.lines.length > 0 || file.path.includes('/');
  return ORIGIN_OPENER.test(text.slice(0, file.from))
    ? isExact || ORIGIN_CLOSER.test(text.slice(file.to))
    : isExact && lineStart === 0;
}

/** The sentences before a fence, nearest first, and the one after it. */
function textAround(reading: Reading, index: number): { before: Passage[]; after: Passage[] } {
  const { blocks } = reading.document;
  const isText = (at: number) => blocks[at]?.type === 'paragraph' || (at < index && blocks[at]?.type === 'heading');
  const earlier = [index - 1, ...(blocks[index - 1]?.type === 'paragraph' ? [index - 2] : [])].filter(isText);
  return {
    before: earlier.flatMap((at) => passagesOf(reading, at).slice(-MOST_SENTENCES).reverse()),
    after: isText(index + 1) ? passagesOf(reading, index + 1).slice(0, 1) : [],
  };
}

function claimsOf(reading: Reading, block: CodeBlock, index: number): QuoteClaim[] {
  const own = passagesOf(reading, index);
  const info = own.filter(({ role }) => role === 'info');
  const comments = own.filter(({ role }) => role !== 'info').map((passage) => commentOf(block, passage));
  const { before, after } = textAround(reading, index);
  const introduction = before[0]?.prose.text ?? '';
  const heading = reading.document.blocks[reading.document.sections[block.section]?.heading ?? -1]?.prose.text ?? '';

  const segments: { from: number; label?: Passage; comments: Passage[] }[] = [{ from: 0, comments: [] }];
  for (const comment of comments) {
    if (isOrigin(comment)) segments.push({ from: comment.lineStart, label: comment.passage, comments: [] });
    if (comment.passage.role === 'comment') segments.at(-1)?.comments.push(comment.passage);
  }
  return segments.flatMap(({ from, label, comments: inside }, at): QuoteClaim[] => {
    const code = block.prose.text
      .slice(from, segments[at + 1]?.from)
      .split(INNER_FENCE, 1)[0]
      ?.trimEnd();
    const remarks = inside.map(({ prose }) => prose.text);
    if (!code || isProposed(remarks, introduction, heading)) return [];
    const to = from + code.length;
    const origins = [
      ...originsIn(label ? [label] : info, 'label'),
      ...originsIn([...before.slice(0, 1), ...after, ...before.slice(1)], 'text'),
    ];
    const declares = firstDeclarationIn(code);
    if (origins.length === 0 && !declares && isSampleLanguage(block.language)) return [];
    const labels = [...remarks, ...[...info, ...after.filter(() => !block.leadIn)].map(({ prose }) => prose.text)];
    const fidelity = fidelityOf([block.language, introduction, heading, ...labels]);
    return [
      {
        kind: 'quote',
        block: index,
        span: spanOf(block.prose, from, to),
        from,
        to,
        origins,
        headed: label !== undefined,
        subjects: [label ?? info, before.slice(0, 1)]
          .flat()
          .flatMap(namesIn)
          .flatMap(({ parts }) => parts.slice(-1)),
        declares,
        fidelity,
        usage: usageOf([introduction, heading]),
      },
    ];
  });
}

const mayQuote = ({ language, prose: { text } }: CodeBlock): boolean =>
  !isTranscriptLanguage(language) && !hasInclude(text) && !isReference(text) && !showsAddedLines(text);

export const quoteClaims = (reading: Reading): QuoteClaim[] =>
  reading.document.blocks.flatMap((block, index) =>
    block.type === 'code' && mayQuote(block) ? claimsOf(reading, block, index) : [],
  );
