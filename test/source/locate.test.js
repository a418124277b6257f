import { describe, expect, it } from 'vitest';
import { locate } from '../../src/index.ts';
import { cli } from '../support/check.js';
import { makeRepository } from '../support/repository.js';

const HOST = `export interface Host { name: string }
declare module './host' {
  interface Host { send(event: string): void }
}
class Bus { send(event: string) {} }
`;
const LINK = `import type { Host } from './host'; export interface Link { close(): void }
export function connect(app: Host): Link {
  app.send('link/open'); // Link.abort is gone
  return { close() {} };
}
connect(host).close();
`;

const repository = () => makeRepository({ files: { 'host.ts': HOST }, tag: 'v1' }, { files: { 'link.ts': LINK } }).path;
const places = (found) => found.map(({ path, line }) => `${path}:${line}`);

describe('locate', () => {
  it.each([
    ['Link.close()', ['link.ts:1'], ['link.ts:4'], ['link.ts:6']],
    ['app.send', ['host.ts:3'], ['host.ts:5'], ['link.ts:3']],
    ['link.connect', ['link.ts:2'], [], []],
    ['link/open', [], [], ['link.ts:3']],
    ['Link.abort', [], [], []],
  ])('finds %s', async (symbol, ...expected) => {
    const [head] = (await locate({ cwd: repository(), symbol })).snapshots;
    expect([head.declarations, head.implementations, head.uses].map(places)).toEqual(expected);
  });

  it('prints each snapshot', () => {
    const { status, stdout } = cli(['locate', 'Link.close', '--base', 'v1'], { cwd: repository() });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Implementations \(1\)\n +link\.ts:4 {2}method connect > close/);
    expect(stdout).toMatch(/@ base v1 .*\n {2}Not in the code or config/);
  });

  it('exits 1 for a symbol that is nowhere, and 2 for no symbol', () => {
    const cwd = repository();
    const { status, stdout } = cli(['locate', 'absent', '--format', 'json'], { cwd });
    expect([status, JSON.parse(stdout).found]).toEqual([1, false]);
    expect(cli(['locate', ' '], { cwd }).status).toBe(2);
  });
});

it('a member may be written as its language writes it', async () => {
  const { path: source } = makeRepository({
    files: {
      'src/pile.ts':
        'export class Pile {\n  #items = [];\n  #push(item) {\n    this.#items.push(item);\n  }\n  add(item) {\n    this.#push(item);\n  }\n}\n',
      'disk/disk.go': 'package disk\n\ntype Disk struct{}\n\nfunc (d *Disk) Flush() {}\n',
    },
  });
  const at = async (symbol) => (await locate({ cwd: source, source, symbol })).snapshots[0];
  expect((await at('Pile.#push')).uses.map(({ line }) => line)).toEqual([7]);
  expect((await at('(*Disk).Flush')).declarations).toMatchObject([{ path: 'disk/disk.go', line: 5 }]);
});
