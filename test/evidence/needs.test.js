import { afterAll, beforeAll, expect, test } from 'vitest';
import { excerptsFor } from '../../src/evidence/index.ts';
import { openSession } from '../../src/session/session.ts';
import { project, SOURCE, textOf } from './project.js';

const TRAYS = ['In', 'Out'].map(
  (side) => `export class ${side}Tray {\n  empty() {\n    emit('tray/${side.toLowerCase()}');\n  }\n}\n`,
);
let session;
beforeAll(async () => {
  const source = { ...SOURCE, 'src/trays.ts': TRAYS.join('\n'), '.env': 'MAIL_PASSWORD=hunter2\n' };
  session = await openSession(project({ source, doc: '' }).options);
});
afterAll(() => session.close());

test.each([
  ['deliverLetter', 'function deliverLetter'],
  ['`validateAddress()`', 'function validateAddress'],
  ['OutTray.empty', 'tray/out'],
  ['callers of appendToOutbox', 'function deliverLetter'],
  ['tray/in', 'class InTray'],
  ['outbox.ts', 'pending.push'],
  ['src/mailer.ts:3-3', 'MAX_SEND_ATTEMPTS = 4'],
  ['compressAttachment in src/mailer.ts', 'gzip('],
])('a reader who asks for %s is given it', async (need, code) => {
  const excerpts = await excerptsFor(session, [need], { lines: 9 });
  expect(textOf(excerpts)).toContain(code);
  expect(textOf(excerpts).split('\n').length).toBeLessThanOrEqual(9);
});

test('what the packet shows is not shown again, and ids go on from its own', async () => {
  const seen = (await excerptsFor(session, ['src/outbox.ts'])).map((excerpt) => ({ ...excerpt, id: 'e7' }));
  const more = await excerptsFor(session, ['appendToOutbox'], { packet: { excerpts: seen } });
  expect(more[0]).toMatchObject({ id: 'e8', path: 'src/mailer.ts' });
  expect(textOf(more)).not.toContain('pending.push');
});

test('nothing is given for secrets, for what lies outside the source, or for what it lacks', async () => {
  const needs = ['.env', '.env:1', 'MAIL_PASSWORD', '../chapter.md', 'shredLetter', 'src/outbox.ts:90-99', ''];
  expect(await excerptsFor(session, needs)).toEqual([]);
});
