import { describe, expect, it } from 'vitest';
import { makeRepository } from '../support/repository.js';
import { open, snapshotOf } from './support.js';

describe('the word index', () => {
  it('holds code and config, and no comments, prose or generated files', async () => {
    const snapshot = await snapshotOf({
      'a.test.ts': 'retryLimit',
      'b.ts': '// retryLimit',
      'c.py': '"""retryLimit"""',
      'README.md': 'retryLimit',
      'package-lock.json': '{ "retryLimit": 1 }',
      'bundle.js': 'retryLimit;'.repeat(5000),
      'app.bundle.cjs': 'retryLimit;',
      'make-bundle.js': 'retryLimit;',
      '.env.example': 'retryLimit=1',
      'run.sh': 'echo $retryLimit',
      'Main.kt': 'val retryLimit = 1',
      'z.ts': 'say("\\nretryLimit")',
    });
    expect(await snapshot.filesWith('retryLimit')).toEqual([
      '.env.example',
      'Main.kt',
      'make-bundle.js',
      'run.sh',
      'z.ts',
    ]);
    expect(await snapshot.filesWith('retry')).toEqual([]);
    expect(await snapshot.filesWith('')).toEqual([]);
  });

  it('turns to tests only for a word that the product lacks, and never to their recordings', async () => {
    const snapshot = await snapshotOf({
      'a.ts': 'export const drain = 1;',
      'tests/a.ts': 'const drain = 2;\nfunction fakeClock() {}',
      'tests/b.ts': '// fakeClock',
      'tests/cassettes/reply.yaml': 'fakeClock: 1\nreplyField: 2',
    });
    expect(await snapshot.filesWith('drain')).toEqual(['a.ts']);
    expect(await snapshot.filesWith('fakeClock')).toEqual(['tests/a.ts']);
    expect(await snapshot.filesWith('replyField')).toEqual([]);
    expect(await snapshot.declarations('fakeClock')).toMatchObject([{ path: 'tests/a.ts', line: 2 }]);
    expect(await snapshot.declarations('drain', { paths: ['tests/a.ts'] })).toMatchObject([{ path: 'tests/a.ts' }]);
  });

  it('holds the words around base64 in a data file, and none within it', async () => {
    const line = 'QUJD+retryLimit/'.repeat(4);
    const snapshot = await snapshotOf({
      'one-line.json': `{ "before": "${line.repeat(4)}", "after": 1 }`,
      'wrapped.yaml': `before: !!binary |\n${`  ${line}\n`.repeat(4)}after: 1\n`,
      'short.yaml': `path: ${line}\n`,
    });
    expect(await snapshot.filesWith('retryLimit')).toEqual(['short.yaml']);
    for (const key of ['before', 'after'])
      expect(await snapshot.filesDeclaring(key)).toEqual(['one-line.json', 'wrapped.yaml']);
  });

  it('finds whole texts outside comments', async () => {
    const snapshot = await snapshotOf({
      'a.ts': "// job/start\nbus.emit('job/started');\nbus.emit('job/start', '--dry-run');\nminibus.emit('已完成');",
    });
    const lines = async (...query) => (await snapshot.occurrences(...query)).map((each) => `${each.line} ${each.in}`);
    expect(await lines('job/start')).toEqual(['3 string']);
    expect(await lines('job/sta', { prefix: true })).toEqual(['2 string', '3 string']);
    expect(await lines('bus.emit')).toEqual(['2 code', '3 code']);
    expect(await lines('bus.emit', { limit: 1 })).toEqual(['2 code']);
    expect(await lines('bus.emit', { paths: ['b.ts'] })).toEqual([]);
    expect(await lines('--dry')).toEqual([]);
    expect(await lines("'--", { prefix: true })).toEqual(['3 string']);
    expect(await lines("'job/", { prefix: true })).toEqual(['2 string', '3 string']);
    expect(await lines('完成')).toEqual(['4 string']);
  });

  it('tells files that declare a name from those that use it', async () => {
    const snapshot = await snapshotOf({
      'class.ts': 'class A {\n  async drain(now: boolean): Promise<void> {}\n}',
      'use.ts': "import { drain } from './x';\ndrain(true);\nqueue.drain();\nfunction f(drain: boolean) {}",
      'def.py': 'def drain(): pass',
      'use.py': 'f(drain=1)\ndrain()',
      'field.rs': 'struct A { pub(crate) drain: bool }',
      'use.rs': 'fn f() { A { drain: true }; }',
      'method.go': 'package a\nfunc (q *Queue) drain() {}',
      'use.go': 'package a\nfunc f() { q.drain() }',
    });
    expect(await snapshot.filesDeclaring('drain')).toEqual(['class.ts', 'def.py', 'field.rs', 'method.go']);
  });

  it('gives the same answers whichever snapshots were indexed before', async () => {
    const many = Object.fromEntries(
      Array.from({ length: 300 }, (_, at) => [`f${at}.ts`, `let shared, own${at}, x${at};`]),
    );
    const { path } = makeRepository(
      { files: many, tag: 'v1' },
      { files: { 'f7.ts': 'let shared, added;', 'f8.ts': null } },
    );
    const answers = async (options) => {
      const { head } = await open(path, options);
      return [(await head.vocabulary()).toSorted(), await head.filesWith('shared'), await head.filesWith('own7')];
    };
    await answers({ head: 'v1', cache: true });
    const fresh = await answers({});
    expect(fresh[0]).toContain('added');
    expect(fresh[0]).not.toContain('own8');
    expect(await answers({ cache: true })).toEqual(fresh);
    expect(await answers({ cache: true })).toEqual(fresh);
  });
});

it('finds every run of tokens that a file holds', async () => {
  const text =
    "use($a.b, `x/${y.z}-w`, 'a.b\\nc/d', 1.5e-3, f\"q\", obj.$ref.id, '中文/e', a::b->c, '--g', './h', @i/j)";
  const snapshot = await snapshotOf({ 'a.ts': text });
  const edges = [...text.matchAll(/(?<![\w$])|(?![\w$])/g)].map(({ index }) => index);
  for (const start of edges) {
    for (const end of edges.filter((edge) => edge > start && edge < start + 16)) {
      const part = text.slice(start, end);
      if (!/^-|^nc/.test(part)) expect([part, await snapshot.filesWith(part)]).toEqual([part, ['a.ts']]);
    }
  }
});
