import { type CodeAction, CodeActionKind, type Range, TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Chapter } from '../model/chapter.js';
import type { Block } from '../model/document.js';
import type { Span } from '../model/position.js';
import { isOpenFinding, type Result } from '../model/report.js';
import { oneLine } from '../report/escape.js';
import { UNUSED_IGNORE } from '../session/run/suppress.js';
import { lineEndOf } from '../text/line-ends.js';
import type { CheckedBuffer } from './buffer.js';
import { diagnosticOf } from './diagnostics.js';
import { rangeOf } from './locations.js';
import { holds } from './targets.js';
import { WORDS } from './words.js';

/** What must stay last on its line: a row's closing bar, a heading's id, a hard break. */
const LINE_ENDING = /(?:\s?(?:(?<!\\)\||\{#[\w-]{1,100}\}|\\))?\s{0,100}$/;

/** The fence, field's tag or literal of fields at an offset. A comment within one would be code, or break the page. */
function codeAround(blocks: readonly Block[], offset: number): Span | undefined {
  return blocks
    .flatMap((block) => {
      if (block.type === 'code' || block.type === 'diagram') return block.span;
      if (!block.ofField) return [];
      const { row, element } = block.ofField;
      return row.start === element.start ? row : element;
    })
    .find((span) => holds(span, offset));
}

/** The comment goes before the code around a finding, or else at the end of its line. */
function ignoreComment(
  { rule, doc }: Result,
  reason: string,
  { path, document: { blocks } }: Chapter,
  document: TextDocument,
) {
  const words = `crossreview-ignore ${rule} -- ${reason}`;
  const comment = /\.mdx$/i.test(path) ? `{/* ${words} */}` : `<!-- ${words} -->`;
  const { start } = rangeOf(doc);
  const lineText = (line: number) =>
    document.getText({ start: { line, character: 0 }, end: { line: line + 1, character: 0 } });
  const newline = lineEndOf(lineText(0));
  if (/\.(?:mmd|mermaid)$/i.test(path))
    return TextEdit.insert({ line: start.line, character: 0 }, `%% ${words}${newline}`);
  const code = codeAround(blocks, document.offsetAt(start));
  if (code) {
    const at = document.positionAt(code.start);
    const indent = lineText(at.line).slice(0, at.character);
    return TextEdit.insert(at, comment + newline + indent.replace(/[^>\t]/g, ' '));
  }
  return TextEdit.insert({ line: start.line, character: lineText(start.line).search(LINE_ENDING) }, ` ${comment}`);
}

/** For each finding on these lines: what `--fix` would write, and ways to ignore it with a reason. */
export function quickFixes(
  { session, chapter, results }: CheckedBuffer,
  document: TextDocument,
  range: Range,
): CodeAction[] {
  const words = WORDS[session.lang];
  const near = results.filter(({ doc }) => doc.line - 1 <= range.end.line && range.start.line <= doc.endLine - 1);
  return near.filter(isOpenFinding).flatMap((result) => {
    const action = (title: string, edits: TextEdit[], isPreferred?: true): CodeAction => ({
      title: oneLine(title),
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnosticOf(result)],
      isPreferred,
      edit: { changes: { [document.uri]: edits } },
    });
    const edits = result.edits?.map((edit) => TextEdit.replace(rangeOf(edit), edit.text)) ?? [];
    const mend = edits.length > 0 ? [action(result.fix ?? result.message, edits, true)] : [];
    if (!chapter || result.rule === UNUSED_IGNORE) return mend;
    const ignore = (reason: string) =>
      action(reason ? words.ignore(reason) : words.ownReason, [ignoreComment(result, reason, chapter, document)]);
    return [...mend, ...[...words.reasons, ''].map(ignore)];
  });
}
