import { expect, test } from 'vitest';
import { diff } from '../../src/index.ts';
import { checkText, cli, findings } from '../support/check.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';

const step = (before, after) => makeRepository({ tag: 'old', files: before }, { files: after });
const compare = ({ path }, options) => diff({ cwd: makeFolder(), source: path, base: 'old', cache: false, ...options });

const EDITS = {
  ts: [
    ['comments', "f('a', b => { g(b) })", '// Calls.\nf(\n  "a",\n  (b) => {\n    g((b));\n  },\n);'],
    ['text', "tool({ description: 'Reads a file.' })", "tool({ description: 'Reads a file, ' + 'whole.' })"],
    ['text', 'throw new Error(`no such ${key} here`)', 'throw new Error(`unknown ${key}`)'],
    ['types', 'function f(a) { return a.b }', 'function f<T>(a?: T): string { return (a as U).b! }'],
    ['behaviour', "tool({ prompt: 'Be brief.' })", "tool({ prompt: 'Be thorough.' })"],
    ['behaviour', 'x = (a + b) * c', 'x = a + b * c'],
    ['behaviour', 'x = -a', 'x = +a'],
    ['behaviour', 'if (a) { b(); c() }', 'if (a) { b() } c()'],
    ['behaviour', 'f(true, null)', 'f(false, null)'],
    ['behaviour', 'f(this.a)', 'f(this?.a)'],
    ['behaviour', 'f(a, null)', 'f(a)'],
  ],
  py: [
    [
      'comments',
      "def f(a):\n    return g(a, 'x')",
      'def f(a):\n    """Doc."""\n    return g(\n        a,  # why\n        "x",\n    )',
    ],
    ['text', 'add(help="Show all")', 'add(help="Show " "every one")'],
    ['types', 'def f(a, b=1):\n    return a', 'def f(a: int, b: int = 1) -> int:\n    return a'],
    ['behaviour', 'if a:\n    b()\n    c()', 'if a:\n    b()\nc()'],
    ['behaviour', 'x = a[1:]', 'x = a[:1]'],
    ['behaviour', 'x = f', 'x = f()'],
    ['behaviour', 'x = f"{a} b"', 'x = f"{c} b"'],
  ],
  rs: [
    ['comments', 'fn f() { g(1) }', '/// Doc.\nfn f() {\n    g(\n        1,\n    )\n}'],
    ['text', 'fn f() { g().expect("no file") }', 'fn f() { g().expect("file is missing") }'],
    ['types', 'struct A { b: u8 }', 'pub struct A { b: u16 }'],
    ['behaviour', 'struct A { b: u8 }', 'struct A { #[serde(default)] b: u8 }'],
    ['behaviour', 'fn f() { g()?; }', 'fn f() { g(); }'],
  ],
  go: [
    ['comments', 'package a\nfunc F() { g(1) }', 'package a\n\n// F calls.\nfunc F() {\n\tg(1)\n}'],
    ['text', 'package a\nvar e = errors.New("no file")', 'package a\nvar e = errors.New("file is missing")'],
    ['types', 'package a\ntype A struct { B int }', 'package a\ntype A struct { B int64 }'],
    ['behaviour', 'package a\nfunc F() { g(1) }', 'package a\nfunc F() { defer g(1) }'],
  ],
  c: [
    ['comments', 'int f(){return 1;}', '/* One. */\nint f() {\n  return 1;\n}'],
    ['behaviour', 'int f(){return 1;}', 'int f(){return 2;}'],
  ],
  yaml: [['behaviour', 'a:\n  b: 1\n  c: 2', 'a:\n  b: 1\nc: 2']],
};

test.each(Object.entries(EDITS))('changes to .%s files are classed', async (extension, edits) => {
  const side = (at) => Object.fromEntries(edits.map((edit, index) => [`${index + 10}.${extension}`, `${edit[at]}\n`]));
  const { files } = await compare(step(side(1), side(2)));
  expect(files.map(({ change }, index) => [change, ...edits[index].slice(1)])).toEqual(edits);
});

const body = (name, word = 'total') =>
  `export function ${name}(items) {\n  const ${word} = items.map((item) => item.size);\n  return ${word}.length;\n}\n`;
const CLASS = 'export class Pool {\n  open() {\n    return 1;\n  }\n  close() {\n    return 1;\n  }\n}\n';

test('declarations are followed through renames and moves', async () => {
  const repository = step(
    { 'a.ts': CLASS + body('countAll') + body('sumAll', 'sum'), 'b.ts': 'export const gone = 1;\n' },
    { 'a.ts': CLASS.replace(/1(?=;\n {2}}\n})/, '2') + body('countEvery'), 'b.ts': body('sumAll', 'sum') },
  );
  const { files } = await compare(repository);
  expect(files.flatMap(({ declarations }) => declarations)).toMatchObject([
    { name: 'Pool.close', status: 'modified', change: 'behaviour' },
    { name: 'countEvery', status: 'renamed', oldName: 'countAll' },
    { name: 'sumAll', status: 'renamed', oldPath: 'a.ts' },
    { name: 'gone', status: 'removed' },
  ]);
  const named = await compare(repository, { targets: ['Pool.close'] });
  expect(named.files).toMatchObject([{ path: 'a.ts', declarations: [{ name: 'Pool.close' }] }]);
});

test('a renamed file is no deletion, and a path that git would quote is kept', async () => {
  const [old, renamed] = ['旧 目录/池.ts', "新 目录/it's 池.ts"];
  const repository = step(
    { [old]: CLASS + body('countAll') },
    { [old]: null, [renamed]: `// Pools.\n${CLASS}${body('countAll')}` },
  );
  for (const targets of [[], [old]]) {
    expect((await compare(repository, { targets })).files).toMatchObject([
      { path: renamed, oldPath: old, status: 'renamed', change: 'comments' },
    ]);
  }
});

test('a fix is not found in code that only moved', async () => {
  const commits = [
    { tag: 'old', files: { 'a.ts': body('countAll') } },
    { files: { 'a.ts': null, 'b.ts': body('countAll') } },
  ];
  const report = await checkText({ commits, base: 'old', doc: 'Main fixed `countAll`.' });
  expect(findings(report)).toMatchObject([{ rule: 'unchanged-code', evidence: [{ path: 'a.ts' }, { path: 'b.ts' }] }]);
});

test('a new description is no fix, whatever the sentence says of its effect', async () => {
  const tool = (description) => ({
    'a.ts': `export function makeTool() {\n  return { description: '${description}', run };\n}\n`,
  });
  const commits = [{ tag: 'old', files: tool('Writes a file.') }, { files: tool('Writes a whole file.') }];
  const doc = 'Main fixed `makeTool` so that no message is lost.\n\nmain 修复了 `makeTool` 的参数描述。';
  expect(findings(await checkText({ commits, base: 'old', doc }))).toMatchObject([
    { severity: 'error', doc: { line: 1 }, message: expect.stringContaining('only in descriptive text') },
  ]);
});

test('generated files are marked, and uncommitted changes are seen', async () => {
  const repository = step(
    { 'api.ts': '// @generated\nexport const a = 1;\n', 'a.ts': CLASS },
    { 'api.ts': '// @generated\nexport const a = 2;\n' },
  );
  writeFiles(repository.path, { 'a.ts': CLASS.replace('1', '3') });
  expect((await compare(repository, { head: 'WORKTREE' })).files).toMatchObject([
    { path: 'a.ts', declarations: [{ name: 'Pool.open' }] },
    { path: 'api.ts', generated: true, declarations: [] },
  ]);
});

test('the command prints in both languages, and refuses bad input in one line', () => {
  const { path: cwd } = step({ 'a.ts': CLASS }, { 'a.ts': CLASS.replace('1', '3') });
  expect(cli(['diff', '--base', 'old'], { cwd }).stdout).toContain('~ Pool.open  behaviour  :2 → :2');
  expect(cli(['diff', '--base', 'old', '--lang', 'zh'], { cwd }).stdout).toContain('共 1 个文件');
  expect(cli(['diff'], { cwd })).toMatchObject({ status: 2, stderr: expect.stringMatching(/^[^\n]*--base[^\n]*\n$/) });
  expect(cli(['diff', 'nowhere', '--base', 'old'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"nowhere"'),
  });
});
