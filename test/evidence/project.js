import { evidence } from '../../src/index.ts';
import { makeFolder, makeRepository } from '../support/repository.js';

const NOUNS = 'badge banner colour font glyph icon layout margin palette ribbon shadow theme'.split(' ');

/** Functions that no chapter is about, so that finding the right one is a choice. */
export const filler = (
  count,
  write = (name) => `export function ${name}(value) {\n  return [value, '${name}'];\n}\n`,
) => Array.from({ length: count }, (_, at) => write(`paint_${NOUNS[at % NOUNS.length]}_${at}`)).join('\n');

export const MAILER = `import { appendToOutbox } from './outbox.js';

export const MAX_SEND_ATTEMPTS = 4;

${filler(30)}
export async function deliverLetter(letter) {
  for (let attempt = 0; attempt < MAX_SEND_ATTEMPTS; attempt++) {
    if (await transmit(letter)) return true;
    await sleep(attempt * 100);
  }
  appendToOutbox(letter);
  return false;
}

export function validateAddress(address) {
  if (!address.includes('@')) throw new Error('the address has no domain');
}

export function compressAttachment(attachment) {
  return gzip(attachment.bytes);
}
`;

export const SOURCE = {
  'src/mailer.ts': MAILER,
  'src/outbox.ts': `export function appendToOutbox(letter) {\n  pending.push(letter);\n}\n`,
  'src/paint.ts': filler(40),
};

/** A source repository and a folder of chapters, with the options that name them. */
export function project({ source = SOURCE, commits = [{ files: source }], doc, files, ...options }) {
  const repository = makeRepository(...commits);
  const cwd = makeFolder({ 'chapter.md': doc, ...files });
  return {
    repository,
    options: { cwd, docs: ['chapter.md'], source: repository.path, cache: false, all: true, ...options },
  };
}

export const packetsFor = async (settings) => (await evidence(project(settings).options)).packets;

/** The excerpts of the statement that holds some words, best first. */
export function excerptsOf(packets, words) {
  const packet = packets.find(({ statements }) => statements.some(({ text }) => text.includes(words)));
  const { evidence: ids } = packet.statements.find(({ text }) => text.includes(words));
  return ids.map((id) => packet.excerpts.find((excerpt) => excerpt.id === id));
}

export const textOf = (excerpts) => excerpts.map(({ text }) => text).join('\n');
