export interface Reply {
  by?: string;
  answers: unknown[];
}

/** Where the object that opens at `start` closes, or -1. */
function endOfObject(text: string, start: number): number {
  const pieces = /"(?:[^"\\\n]|\\.)*"|[{}]/g;
  pieces.lastIndex = start;
  let depth = 0;
  for (let piece = pieces.exec(text); piece; piece = pieces.exec(text)) {
    if (piece[0] === '{') depth++;
    else if (piece[0] === '}' && --depth === 0) return pieces.lastIndex;
  }
  return -1;
}

/** The object that opens at `start` and where it ends, or why there is none. */
function objectAt(text: string, start: number) {
  const end = endOfObject(text, start);
  try {
    const object: Partial<Record<keyof Reply, unknown>> = JSON.parse(text.slice(start, end < 0 ? start : end));
    return { object, end };
  } catch (error) {
    return (error as Error).message;
  }
}

const OPENS_REPLY = /^\{\s*"by"|^\{[^{}]{0,400}"answers"/;

/** All that stands between replies that were joined into one file or listed in an array. */
const GLUE = /^(?:[\s,]|```(?:json)?)*$/;

/**
 * The last objects with `answers` in a text, which may be in fences or amid prose. One that prose parts from the last
 * is a draft or an echo of the prompt. `onBroken` hears of each that is not valid JSON.
 */
export function readReplies(text: string, onBroken?: (offset: number, cause: string) => void): Reply[] {
  const opening = /\{\s*"/g;
  let replies: Reply[] = [];
  let lastEnd = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const found = objectAt(text, match.index);
    if (typeof found === 'string') {
      if (OPENS_REPLY.test(text.slice(match.index))) onBroken?.(match.index, found);
      continue;
    }
    const { object, end } = found;
    opening.lastIndex = end;
    const { by, answers } = object;
    if (!Array.isArray(answers)) continue;
    if (!GLUE.test(text.slice(lastEnd, match.index))) replies = [];
    replies.push({ answers, ...(typeof by === 'string' && by.trim() && { by: by.trim() }) });
    lastEnd = end;
  }
  return replies;
}
