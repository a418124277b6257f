import { describe, expect, it } from 'vitest';
import { find, memberNames, qualified, snapshotOf } from './support.js';

describe('members in TypeScript', () => {
  const BASE = 'export interface Base { id: string; name: string }';
  it.each([
    ['interface It extends Base { own: 1 }', 'id name own'],
    ['type It = Partial<Base> & { own: 1 }', 'id name own'],
    ["type It = Pick<Base, 'id'> | { own: 1 } | undefined", 'id own'],
    ["interface It extends Omit<Base, 'id' | 'other'> {}", 'name'],
    ["interface Outer { inner: Base }\ntype It = Outer['inner']", 'id name'],
    ['interface It { one: 1 }\ninterface It { two: 2 }', 'one two'],
    ['class Pool { size = 1 }\nconst It = new Pool()', 'size'],
    ['function make(): Base {}\nconst It = make()', 'id name'],
    ['const defaults = { a: 1 }\nconst It = { ...defaults, b: 2 } as const', 'a b'],
    [
      'const A = z.object({ a: z.string() })\nconst B = A.extend({ b: z.any() }).strict()\ntype It = z.infer<typeof B>',
      'a b',
    ],
    ['const It = z.object({ a: z.string() })\ntype It = z.infer<typeof It>', 'a'],
    ['const It = z.object({ a: z.string() }).passthrough()', 'a …'],
    ['class It extends Error { code = 1 }', 'code'],
    ['class It extends Outside { own = 1 }', 'own …'],
    ['class It implements Outside { own = 1 }', 'own'],
    ['interface It { own: 1; [key: string]: unknown }', 'own …'],
    ['type It = { [Key in Keys]: 1 }', '…'],
    ['const It = { a: 1, ...load() }', 'a …'],
    ['const It = flag ? { a: 1 } : load()', 'a …'],
    ['const It = load({ a: 1 })', '…'],
    ['const It = [{ a: 1 }]', 'a …'],
    ['function It() { function inner() {} }', 'inner …'],
    ['type It = Other & { a: 1 }\ntype Other = It', 'a'],
    ["type It = Pick<It, 'a'>", '…'],
  ])('%s', async (text, expected) => {
    const snapshot = await snapshotOf({
      'base.ts': BASE,
      'index.ts': "export * from './base.js'",
      'it.ts': `import type { Base } from './index.js'\n${text}`,
    });
    expect(await memberNames(snapshot, 'It')).toBe(expected);
  });

  it("include what sibling packages add, but not a namesake's", async () => {
    const snapshot = await snapshotOf({
      'core/package.json': '{ "name": "@acme/core", "main": "lib/index.js" }',
      'core/src/index.ts': 'export interface Host { start(): void }',
      'logs/package.json': '{ "name": "@acme/logs" }',
      'logs/src/index.ts':
        "declare module '@acme/core' {\n interface Host { log(): void }\n}\nexport interface Host { no: 1 }",
    });
    expect(await memberNames(snapshot, 'Host')).toBe('log start');
    expect(await memberNames(snapshot, '@acme/core.Host')).toBe('log start');
    expect(await memberNames(snapshot, 'Host', { named: 'log' })).toBe('log');
  });

  it('are not taken from what a parameter hides', async () => {
    const snapshot = await snapshotOf({
      'a.ts': 'const config = { a: 1 }\nfunction f(config) { const copy = config }',
    });
    expect(await memberNames(snapshot, 'f.copy')).toBe('…');
  });

  it('are open for a name that a well-known base gives', async () => {
    const snapshot = await snapshotOf({ 'a.ts': 'class Failure extends Error {}' });
    expect(await memberNames(snapshot, 'Failure', { named: 'stack' })).toBe('…');
    expect(await memberNames(snapshot, 'Failure', { named: 'stock' })).toBe('');
  });
});

const PYTHON = {
  'src/app/__init__.py': '',
  'src/app/base.py': 'class Base(BaseModel):\n    id: str\nclass Closer(Protocol):\n    def close(self): ...',
  'src/app/pool.py': 'from app.base import Base\nclass Pool(Base):\n    def close(self):\n        self.closed = True',
  'src/app/proxy.py':
    'from . import pool\nshared: "pool.Pool | None" = None\nclass Proxy:\n    def __getattr__(self, name): return 1',
};
const RUST = {
  'Cargo.toml': '[package]\nname = "acme-pool"',
  'src/lib.rs': 'mod pool;\npub trait Closer { fn close(&self); fn twice(&self) {} }',
  'src/pool.rs': '#[derive(Debug, Default)]\npub struct Pool { size: u8 }\npub struct Holder { pool: Arc<Pool> }',
  'src/pool/close.rs': 'use crate::{Closer, pool::Pool};\nimpl Closer for Pool { fn close(&self) {} }',
};
const GO = {
  'go.mod': 'module example.com/acme',
  'base/base.go': 'package base\ntype Base struct { ID int }\ntype Closer interface { Close(); Size() int }',
  'pool/pool.go':
    'package pool\nimport "example.com/acme/base"\ntype Pool struct { base.Base }\ntype File struct{}\nfunc (f File) Close() {}',
  'pool/close.go': 'package pool\nfunc (p *Pool) Close() {}\nfunc (p *Pool) Size() int { return 0 }',
};

it.each([
  ["import { Emitter } from 'emitters';\nconst It = new Emitter()", false],
  ['const It: string[] = []', false],
  ['const same = <T>(value: T): T => value;\nconst It = same({ fire() {} })', true],
  ["type It = { [Key in 'a' | 'b']: 1 }", true],
])('a type checker is worth asking about %j: %s', async (code, expected) => {
  const snapshot = await snapshotOf({ 'a.ts': code });
  expect((await snapshot.members(await find(snapshot, 'It'))).computed).toBe(expected);
});

describe('members in other languages', () => {
  it.each([
    ['Pool', 'close closed id', PYTHON],
    ['shared', 'close closed id', PYTHON],
    ['Proxy', '__getattr__ …', PYTHON],
    ['Pool', 'close size twice', RUST],
    ['Holder.pool', 'close size twice …', RUST],
    ['Pool', 'Base Close ID Size', GO],
    ['Mode', 'Fast Slow …', { 'a.go': 'package a\ntype Mode int\nconst (\n Fast Mode = iota\n Slow\n Other = 1\n)' }],
  ])('%s has %s', async (name, expected, files) => {
    expect(await memberNames(await snapshotOf(files), name)).toBe(expected);
  });
});

describe('implementations', () => {
  const implementations = async (files, name) => {
    const snapshot = await snapshotOf(files);
    return (await snapshot.implementations(await find(snapshot, name))).map(qualified);
  };

  it('are found in classes and in object literals of the type', async () => {
    const files = {
      'a.ts': 'export interface Handle { close(): void }\nexport abstract class Half implements Handle {}',
      'b.ts': `import type { Handle } from './a';
async function open(): Promise<Handle> { return { close() {} } }
const typed: Handle = { close: () => {} };
const checked = { close() {} } satisfies Handle;
function short(): Handle { function stop() {} return { close: stop } }
const unrelated = { close() {} };`,
      'c.ts': "import { Half } from './a';\nclass Whole extends Half { close() {} }",
      'd.ts': 'interface Handle { close(): void }\nconst namesake: Handle = { close() {} };',
    };
    const expected = ['open.close', 'typed.close', 'checked.close', 'short.stop', 'Whole.close'];
    expect(await implementations(files, 'Handle.close')).toEqual(expected);
  });

  it.each([
    ['Closer.close', 'Pool.close', PYTHON],
    ['Closer.close', 'Pool.close', RUST],
    ['Closer.Close', 'Pool.Close', GO],
  ])('of %s are found in other languages', async (name, expected, files) => {
    expect(await implementations(files, name)).toEqual([expected]);
  });
});

describe('imports', () => {
  const SCRIPTS = {
    'tsconfig.json': '{ "extends": "./base" }',
    'base.json': '{ "compilerOptions": { /* short */ "paths": { "@/*": ["./app/*"] } } }',
    'app/main.ts': '',
    'app/util/index.tsx': '',
    'kit/package.json': '{ "name": "kit", "exports": { "./*": { "default": "./dist/parts/*.js" } } }',
    'kit/src/parts/wheel.ts': '',
  };
  it.each([
    ['app/main.ts', './util', 'app/util/index.tsx', SCRIPTS],
    ['app/main.ts', '@/main.js', 'app/main.ts', SCRIPTS],
    ['app/main.ts', 'kit/wheel', 'kit/src/parts/wheel.ts', SCRIPTS],
    ['app/main.ts', 'outside', undefined, SCRIPTS],
    ['src/app/pool.py', '.base', 'src/app/base.py', PYTHON],
    ['src/app/pool.py', 'base', undefined, PYTHON],
    ['src/pool/close.rs', 'super', 'src/pool.rs', RUST],
    ['tests/a.rs', 'acme_pool::pool::Pool', 'src/pool.rs', RUST],
    ['src/pool.rs', 'std::sync', undefined, RUST],
    ['pool/pool.go', 'fmt', undefined, GO],
  ])('in %s, %s is %s', async (path, specifier, expected, files) => {
    expect(await (await snapshotOf(files)).resolveImport(path, specifier)).toBe(expected);
  });
});

describe('what a call refers to', () => {
  const targets = async (files, path, line, written) =>
    (await (await snapshotOf(files)).definitions(path, line, written.split('.'))).map(qualified);

  const scripts = {
    'store.ts': 'export class Store {\n  save() {}\n}\nexport class Other {\n  save() {}\n}\n',
    'run.ts': `import { Store } from './store';
export function run(first: Store, all: Map<string, Store>, loose: any) {
  first.save();
  for (const [, each] of all) each.save();
  loose.save();
}
`,
  };

  it.each([
    ['a parameter, by syntax', 3, 'first.save', ['Store.save']],
    ['an inferred variable, by the checker', 4, 'each.save', ['Store.save']],
    ['nothing, for a value of any type', 5, 'loose.save', []],
  ])('in TypeScript: %s', async (_, line, written, expected) => {
    expect(await targets(scripts, 'run.ts', line, written)).toEqual(expected);
  });

  it('in Python: through a field, an import and a base class', async () => {
    const files = {
      'base.py': 'class Base:\n    def save(self): pass\n',
      'store.py': 'from base import Base\nclass Store(Base):\n    pass\n',
      'run.py':
        'from store import Store\nclass Run:\n    def __init__(self):\n        self.store = Store()\n    def go(self):\n        self.store.save()\n',
    };
    expect(await targets(files, 'run.py', 6, 'self.store.save')).toEqual(['Base.save']);
  });
});
