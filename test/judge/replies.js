export const QUEUE = `// Failed jobs are dropped.
export class Queue {
  jobs: string[] = [];

  add(job: string) {
    this.jobs.push(job);
  }

  next() {
    return this.jobs.pop();
  }
}

export function retryDelay(attempt: number) {
  const label = 'delay';
  return Math.min(attempt * 100, 800);
}
`;

export const OLDEST = 'The queue hands out the oldest job first.';
export const WAITS = 'Each further attempt waits a little longer.';
export const SIMILE = 'A queue is like a line at the baker.';
export const CHAPTER = `# Jobs\n\n${OLDEST}\n\n${WAITS}\n\n${SIMILE}\n`;

const quote = (line, text) => ({ path: 'src/queue.ts', line, endLine: line, text });
export const POP = quote(10, 'return this.jobs.pop();');
export const DELAY = quote(16, 'return Math.min(attempt * 100, 800);');
export const COMMENT = quote(1, '// Failed jobs are dropped.');

export const FALSE = { status: 'contradicted', why: 'It takes the newest.', fix: 'Say newest.', quotes: [POP] };
export const TRUE = { status: 'supported', why: 'It grows.', quotes: [DELAY] };

/** The statements that a prompt lists, each with its mark, and its challenge if it has one. */
export const listedIn = (prompt) =>
  [...prompt.matchAll(/^([\da-f]{12}) (.*(?:\n {2}.*)*)/gm)].map(([, statement, text]) => ({
    statement,
    text,
    mark: /^mark (\w+)/.exec(text)[1],
    challenge: /challenge:? (\w+)/.exec(text)?.[1],
  }));

/** What a careful reader of the queue would say to a prompt, in either reading. */
export function replyTo(prompt) {
  const answerOn = (text) => (text.includes(OLDEST) ? FALSE : text.includes(WAITS) ? TRUE : { status: 'no-claim' });
  const answers = listedIn(prompt).map(({ statement, mark, challenge, text }) => ({
    statement,
    mark,
    challenge,
    ...answerOn(text),
  }));
  return JSON.stringify({ answers });
}
