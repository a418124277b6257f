import { expect, test } from 'vitest';
import { checkOwnPage, described, fence, found } from './support.js';

const SOURCE = {
  'package.json': '{ "name": "heron", "exports": { ".": "./dist/index.js", "./remote": "./dist/remote.js" } }',
  'src/index.ts': "export * from './pond.js';\nexport { Pond as Lake } from './pond.js';\n",
  'src/remote.ts': `import { Base, type Extra } from 'outside';
export * from 'outside';
export class Remote extends Base { own() {} }
export function connect(options: { url: string } & Extra) {}
`,
  'src/pond.ts': `interface Settings<T> { name: string; depth: number; bait?: T; nets?: { size: number }[]; labels?: Record<string, string> }
export interface Catch { weight: number }
export class Pond<T = string> {
  constructor(settings: Pick<Settings<T>, 'name'> & Partial<Omit<Settings<T>, 'name'>>) {}
  fish(options: { spot: number }): Promise<Catch>;
  fish(options: { spots: number[] }): Promise<Catch>;
  async fish(options: object) { return { weight: 1 }; }
}
`,
};
const script = (code) => fence('ts', code);

test('an export of any of the conditions of an entry point will do', async () => {
  const source = {
    ...SOURCE,
    'package.json': JSON.stringify({
      name: 'heron',
      exports: { '.': { node: './dist/index.js', browser: './dist/web.js' } },
    }),
    'src/web.ts': 'export class WebPond {}\n',
  };
  expect(await found(source, script("import { Pond, WebPond, Remote } from 'heron';"))).toEqual(['error Remote']);
});

test('exports are followed through the manifest and re-exports', async () => {
  const doc = script(`import { Pond, Lake, Remote } from 'heron';
import { passedOn } from 'heron/remote';
import { Pond as Other } from 'heron/pond';`);
  expect(await found(SOURCE, doc)).toEqual(['error Remote', 'error pond']);
});

test('option keys are held against mapped types, lists and every overload', async () => {
  const doc = script(`import { Pond } from 'heron';
const pond = new Pond({ name: 'a', width: 1, nets: [{ size: 1, mesh: 2 }], bait: { any: 1 }, labels: { free: 'x' } });
await pond.fish({ spots: [1] });
await pond.fish({ place: 1 });`);
  expect(await found(SOURCE, doc)).toEqual(['error width', 'error mesh', 'error place']);
});

test('members are followed from one fence to the next, until a fence declares the name anew', async () => {
  const doc =
    script("import { Pond } from 'heron';\nconst pond = new Pond({ name: 'a' });") +
    script('const { weight, scales } = await pond.fish({ spot: 1 });\npond.drain();') +
    script('const pond = somethingElse();\npond.drain();');
  expect(await found(SOURCE, doc)).toEqual(['error scales', 'error drain']);
});

test("a type that draws on a dependency's is open", async () => {
  const doc = script(
    "import { Remote, connect } from 'heron/remote';\nnew Remote().inherited();\nconnect({ url: 'a', extra: 1 });",
  );
  expect(await found(SOURCE, doc)).toEqual([]);
});

test('a file that an MDX page imports as text is checked', async () => {
  const doc = "import first from '../examples/first.ts?raw';\n\nA first pond.\n";
  const files = { ...SOURCE, 'examples/first.ts': "import { Puddle } from 'heron';\n" };
  expect(described(await checkOwnPage('docs/guide.mdx', doc, files), doc)).toEqual(['error ../examples/first.ts']);
});

test('what does not parse gives no finding', async () => {
  const doc =
    script("import { Pond } from 'heron';\nnew Pond({\n  name: 'a',\n  # and other settings\n});") +
    script(".Pond({ name: 'a' })\n  .chained();");
  expect(await found(SOURCE, doc)).toEqual([]);
});

test("a result may be that of any overload, as a dependency's type fits every argument", async () => {
  const index = `import type { Socket } from 'outside';
export function dial(socket: Socket): { id: number };
export function dial(url: string): { id: number; token: string };
export function dial(to: unknown) { return { id: 1, token: '' }; }
`;
  const doc = script("import { dial } from 'heron';\nconst line = dial('x');\nuse(line.token, line.secret);");
  expect(await found({ ...SOURCE, 'src/index.ts': index }, doc)).toEqual(['error secret']);
});
