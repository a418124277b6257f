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

function parsed(json: string): Partial<Record<keyof Reply, unknown>> | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** All that stands between replies that were joined into one file or listed in an array. */
const GLUE = /^(?:[\s,]|```(?:json)?)*$/;

/**
 * The last objects with `answers` in a text, which may be in fences or amid prose. One that prose parts from the last
 * is a draft or an echo of the prompt.
 */
export function readReplies(text: string): Reply[] {
  const opening = /\{\s*"/g;
  let replies: Reply[] = [];
  let lastEnd = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = endOfObject(text, match.index);
    const object = end < 0 ? undefined : parsed(text.slice(match.index, end));
    if (!object) continue;
    opening.lastIndex = end;
    const { by, answers } = object;
    if (!Array.isArray(answers)) continue;
    if (!GLUE.test(text.slice(lastEnd, match.index))) replies = [];
    replies.push({ answers, ...(typeof by === 'string' && by.trim() && { by: by.trim() }) });
    lastEnd = end;
  }
  return replies;
}
