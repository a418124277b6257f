import { InputError } from '../model/errors.js';
import { lineStarts, pointAt } from '../model/position.js';

/** Past these a chapter is refused. All are stated in docs/documents.md. */
export const MAX_CHAPTER_CHARACTERS = 10_000_000;
export const MAX_DIAGRAM_CHARACTERS = 500_000;
export const MAX_DIAGRAM_EDGES = 20_000;
/** Lists and quotes inside one another, and likewise a diagram's groups. */
export const MAX_NESTING = 100;
/** One quote, list item or other block that needs remark, whose time grows faster than its input. */
export const MAX_NESTED_BLOCK_LINES = 5_000;

/** A paragraph with more `*`, `_` and `[` than this, outside code, plain links and bold, keeps them as text. */
export const MAX_LOOSE_DELIMITERS = 500;
/** A longer HTML or component tag is text. */
export const MAX_TAG_CHARACTERS = 200_000;
/** Once broken tags have had a text searched this many times over, a tag that is not short is text too. */
export const MOST_TAG_PASSES = 20;
export const SHORT_TAG_CHARACTERS = 500;

/** The error for something at `offset` that is past a limit. */
export const refusal = (chapter: string, offset: number, cause: string): InputError =>
  new InputError(`at line ${pointAt(lineStarts(chapter), offset).line}, ${cause}`);

export const tooDeep = (chapter: string, offset: number): InputError =>
  refusal(chapter, offset, `lists or quotes nest more than ${MAX_NESTING} deep; flatten them`);
