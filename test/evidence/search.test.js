import { expect, test } from 'vitest';
import { evidence } from '../../src/index.ts';
import { writeFiles } from '../support/repository.js';
import { excerptsOf, filler, MAILER, packetsFor, project, SOURCE, textOf } from './project.js';

test('every kind of statement gets the code that decides it first', async () => {
  const packets = await packetsFor({
    doc: `# Mail

The code is in \`src/mailer.ts\`. \`deliverLetter\` gives up in the end.

## Checks

An address with no domain is refused.

## 附件

附件在发送前会被压缩。

## Table

| Step | What happens |
| --- | --- |
| Validation | A bad address throws |

## Diagram

\`\`\`mermaid
sequenceDiagram
  Mailer->>Zip: compress the attachment
\`\`\`

## Quote

\`\`\`ts
if (await transmit(letter)) return true;
\`\`\`
`,
  });
  const first = (words) => excerptsOf(packets, words)[0];
  expect(first('gives up')).toMatchObject({ declaration: 'deliverLetter', why: 'declares `deliverLetter`' });
  expect(first('no domain').declaration).toBe('validateAddress');
  expect(first('压缩').declaration).toBe('compressAttachment');
  expect(first('A bad address').declaration).toBe('validateAddress');
  expect(first('compress the').declaration).toBe('compressAttachment');
  expect(first('transmit')).toMatchObject({ declaration: 'deliverLetter', why: 'holds lines that the text quotes' });
});

test('it follows one step, to a constant and to a function in another file', async () => {
  const packets = await packetsFor({ doc: '`deliverLetter` tries four times, and then keeps the letter.\n' });
  const shown = textOf(excerptsOf(packets, 'four times'));
  expect(shown).toContain('MAX_SEND_ATTEMPTS = 4');
  expect(shown).toContain('pending.push(letter)');
});

test('a chapter that names no code finds files by their names', async () => {
  const packets = await packetsFor({ doc: 'The outbox keeps each pending letter.\n' });
  expect(excerptsOf(packets, 'outbox')[0].path).toBe('src/outbox.ts');
});

test.each([
  ['py', (name, body = 'None') => `def ${name}(job):\n    return ${body}\n`],
  ['js', (name, body = 'null') => `function ${name}(job) {\n  return ${body};\n}\n`],
  ['go', (name, body = 'nil') => `func ${name}(job Job) any {\n\treturn ${body}\n}\n`],
  ['rs', (name, body = 'None') => `fn ${name}(job: Job) -> Out {\n    ${body}\n}\n`],
  ['rb', (name, body = 'nil') => `def ${name}(job)\n  ${body}\nend\n`],
])('it finds code in a .%s file', async (extension, write) => {
  const code = `${filler(40, write)}\n${write('expire_job', 'job.deadline < clock()')}\n${filler(9, write)}`;
  const packets = await packetsFor({
    source: { [`lib/jobs.${extension}`]: extension === 'go' ? `package jobs\n\n${code}` : code },
    doc: `# \`lib/jobs.${extension}\`\n\nA job expires at its deadline.\n`,
  });
  const [first] = excerptsOf(packets, 'expires');
  expect(first.text).toContain('job.deadline < clock()');
  expect(first.endLine - first.line).toBeLessThan(20);
});

test('a member that is absent gets the members that there are', async () => {
  const source = { ...SOURCE, 'src/tray.ts': 'export class LetterTray {\n  size = 0;\n  empty() {}\n}\n' };
  const packets = await packetsFor({ source, doc: 'There is no `LetterTray.shuffle()`.\n' });
  expect(excerptsOf(packets, 'shuffle')[0].text).toContain('empty() {}');
});

test('a dependency that is absent gets the manifest that would list it', async () => {
  const packets = await packetsFor({
    source: {
      'post/Cargo.toml': '[package]\nname = "post"\n\n[dependencies]\nserde = "1"\n',
      'post/src/lib.rs': 'pub fn deliver_letter() {}\n',
      'rate-gate/Cargo.toml': '[package]\nname = "rate-gate"\n',
    },
    doc: '`deliver_letter` is in `post/src/lib.rs`. It depends on rate-gate.\n',
  });
  const [first] = excerptsOf(packets, 'depends');
  expect(first).toMatchObject({ path: 'post/Cargo.toml', why: 'is where the dependency `rate-gate` would be listed' });
  expect(first.text).toContain('[dependencies]');
});

test('a statement about versions gets the declaration at both, and the commit that changed it', async () => {
  const { repository, options } = project({
    commits: [
      { files: SOURCE, tag: 'v1.0.0' },
      { files: { 'src/mailer.ts': MAILER.replace('attempt * 100', '2 ** attempt') } },
      { files: { 'src/mailer.ts': `// Mail.\n${MAILER.replace('attempt * 100', '2 ** attempt')}` }, tag: 'v1.1.0' },
    ],
    doc: 'Since v1.1.0, `deliverLetter` waits twice as long each time.\n',
    base: 'v1.0.0',
    head: 'v1.1.0',
  });
  const [base, change, head] = repository.commits;
  const [after, before] = excerptsOf((await evidence(options)).packets, 'waits');
  expect(after).toMatchObject({ commit: head, text: expect.stringContaining('2 ** attempt') });
  expect(before).toMatchObject({ commit: base, text: expect.stringContaining('attempt * 100') });
  expect(after.why).toContain(`commit ${change.slice(0, 7)}`);
});

test('each statement is searched in its own source', async () => {
  const other = project({ source: { 'post.py': 'def deliver_letter():\n    return "by pigeon"\n' }, doc: '' });
  const { repository, options } = project({
    doc: '# Swift\n\n`deliverLetter` retries.\n\n# Pigeon\n\n`deliver_letter` flies.\n',
  });
  const sources = [
    { name: 'swift', source: repository.path },
    { name: 'pigeon', source: other.repository.path },
  ];
  writeFiles(options.cwd, { 'crossreview.config.json': JSON.stringify({ sources }) });
  const { packets } = await evidence({ ...options, source: undefined });
  expect(excerptsOf(packets, 'retries')[0]).toMatchObject({ source: 'swift', path: 'src/mailer.ts' });
  expect(excerptsOf(packets, 'flies')[0]).toMatchObject({ source: 'pigeon', path: 'post.py' });
});

test("the source's own docs are evidence only in a section that cites them", async () => {
  const packets = await packetsFor({
    source: { ...SOURCE, 'docs/policy.md': 'An address with no domain is refused, says the policy.\n' },
    doc: '`docs/policy.md` gives the policy.\n\n# `src/mailer.ts`\n\nAn address with no domain is refused.\n',
  });
  expect(excerptsOf(packets, 'gives the policy')[0].path).toBe('docs/policy.md');
  expect(excerptsOf(packets, 'no domain')[0].declaration).toBe('validateAddress');
  expect(excerptsOf(packets, 'no domain').map(({ path }) => path)).not.toContain('docs/policy.md');
});

test('examples that only use the sample names of a chapter are not searched', async () => {
  const packets = await packetsFor({
    source: { ...SOURCE, 'examples/party.ts': "deliverLetter({ to: 'auntEdna', note: 'pending letter' });\n" },
    doc: 'A letter to auntEdna is pending. The outbox keeps it.\n',
  });
  const paths = packets.flatMap(({ excerpts }) => excerpts.map(({ path }) => path));
  expect(paths).toContain('src/outbox.ts');
  expect(paths).not.toContain('examples/party.ts');
});

test('a prompt that has the words of every sentence does not come before the code', async () => {
  const talk = Array.from({ length: 400 }, (_, at) => `topic${at}`)
    .join(' ')
    .replace(/(\S+ ){100}/g, '$&\n');
  const prompt = `export const ADVICE = \`An address with no domain is refused, as a rule.\n${talk}\`;\n`;
  const packets = await packetsFor({
    source: { ...SOURCE, 'src/advice.ts': prompt },
    doc: '# `src/mailer.ts` and `src/advice.ts`\n\nAn address with no domain is refused.\n',
  });
  expect(excerptsOf(packets, 'no domain')[0].declaration).toBe('validateAddress');
});
