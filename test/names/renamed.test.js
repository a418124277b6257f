import { expect, test } from 'vitest';
import { found } from '../usage/support.js';
import { verdicts } from './support.js';

const SCRIPT = {
  'src/index.ts': "export { HandLoom as Loom, WARP_LIMIT as MAX_THREADS } from './hand.js';\n",
  'src/hand.ts': 'export const WARP_LIMIT = 8;\nexport class HandLoom {\n  cut_thread() {}\n}\n',
  'src/view/paint.ts': 'const MAX_THREADS = 3;\nclass Loom {\n  paint_rows() {}\n}\n',
};
const SCRIPT_WITHOUT_FROM = {
  ...SCRIPT,
  'src/index.ts':
    "import { HandLoom, WARP_LIMIT } from './hand.js';\nexport {\n  HandLoom as Loom,\n  WARP_LIMIT as MAX_THREADS,\n};\n",
};
const PYTHON = {
  'runtime/__init__.py': 'from .hand import HandLoom as Loom, WARP_LIMIT as MAX_THREADS\n',
  'runtime/hand.py': 'WARP_LIMIT = 8\nclass HandLoom:\n    def cut_thread(self):\n        pass\n',
  'runtime/paint.py': 'MAX_THREADS = 3\nclass Loom:\n    pass\n',
};
const RUST = {
  'Cargo.toml': '[package]\nname = "runtime"\n',
  'src/lib.rs': 'mod hand;\nmod paint;\npub use hand::{HandLoom as Loom, WARP_LIMIT as MAX_THREADS};\n',
  'src/hand.rs':
    'pub const WARP_LIMIT: u32 = 8;\npub struct HandLoom {}\nimpl HandLoom { pub fn cut_thread(&self) {} }\n',
  'src/paint.rs': 'const MAX_THREADS: u32 = 3;\nstruct Loom {}\n',
};

test.each(Object.entries({ SCRIPT, SCRIPT_WITHOUT_FROM, PYTHON, RUST }))(
  'a name means what its package exports under it: %s',
  async (_, source) => {
    expect(await verdicts(source, '`Loom.cut_thread()` ends it.')).toEqual({ 'Loom.cut_thread()': 'supported' });
    expect(await found(source, '`MAX_THREADS` is 8.')).toEqual([]);
  },
);

test('a cited file keeps its own namesake', async () => {
  expect(await found(SCRIPT, '# `src/view/paint.ts`\n\n`MAX_THREADS` is 8.')).toHaveLength(1);
});

test("a package's member is what it exports, and not a namesake in one of its modules", async () => {
  expect(await found(PYTHON, '`runtime.MAX_THREADS` is 8.')).toEqual([]);
  expect(await found(PYTHON, '`runtime.MAX_THREADS` is 3.')).toHaveLength(1);
});
