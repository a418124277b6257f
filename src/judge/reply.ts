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

/** The last object with `answers` in a text, which may be in a fence or amid prose, after an echo of the prompt. */
export function readReply(text: string): Reply | undefined {
  const opening = /\{\s*"/g;
  let reply: Reply | undefined;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = endOfObject(text, match.index);
    const object = end < 0 ? undefined : parsed(text.slice(match.index, end));
    if (!object) continue;
    opening.lastIndex = end;
    const { by, answers } = object;
    if (Array.isArray(answers)) reply = { answers, ...(typeof by === 'string' && by.trim() && { by: by.trim() }) };
  }
  return reply;
}
