import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ADAPTERS } from '../../src/source/adapters.ts';
import { declared, find, snapshotOf } from './support.js';

const SAMPLES = {
  'a.ts': `/** Holds connections. */
@injectable()
export class Pool<T> extends Base implements Closer {
  #idle = 0;
  constructor(private readonly size: number, plain: string) {
    this.started = true;
    this.#idle = 1;
  }
  async take(name: string, wait = true, ...rest: T[]): Promise<T> {
    const retry = () => ({ attempt: 1 });
  }
}
export enum Mode { Fast, Slow = 2 }
type Options = { retry: { delay: number } };
declare module 'host' {
  interface Events { 'pool/drained'(count: number): void }
}
const { left, right: renamed } = pair;
exports.legacy = function () {};
`,
  'a.py': `LIMIT: int = 3
class Mode(StrEnum):
    FAST = "fast"

# Holds connections.
@register(  # note
)
class Pool(Base, metaclass=Meta):
    size: int = Field(alias="poolSize")
    def __init__(self, clock: Clock):
        self.clock = clock
        self.size = 1
    @property
    def idle(self) -> int: ...
    async def take(self, name: str, *, wait=True, **rest) -> Item:
        def retry(): return {"attempt": 1}
`,
  'a.rs': `/// Holds connections.
#[derive(Clone)]
#[serde(rename_all = "camelCase")]
pub struct Pool { max_size: usize, #[serde(rename = "ttl")] lifetime: u64 }
enum Mode { Fast, Slow { factor: u8 } }
trait Closer { fn close(&self); }
impl<T> Closer for Pool<T> { fn close(&self) {} }
impl Pool {
    pub async fn take(&mut self, name: &str) -> Item { let mut tries = 0; }
}
mod limits { const MOST: u8 = 3; }
`,
  'a.go': `package a
const (
	Fast Mode = iota
	Slow
)
// Pool holds connections.
type Pool struct {
	*Base
	Min, max int
	Size int \`json:"size,omitempty"\`
}
type Closer interface { Close() error }
func (p *Pool[T]) Take(name string, rest ...int) (*Item, error) { tries := 0 }
`,
  'a.json': '{ // note\n "pool": { "max-size": 1, "hosts": [{ "url": "" }], },\n}',
  'a.yaml': 'pool:\n  max-size: 1 # note\n  hosts:\n    - url: ""\n',
  'a.toml': '[pool]\nmax-size = 1 # note\nhosts = [\n  { url = "a=b" },\n]\n',
};

const CONFIG_KEYS = 'key pool, key pool.max-size, key pool.hosts, key pool.hosts.url';

describe('declarations', () => {
  it.each([
    [
      'a.ts',
      'class Pool, property Pool.idle, method Pool.constructor, property Pool.size, property Pool.started, method Pool.take, variable Pool.take.retry, key Pool.take.retry.attempt, enum Mode, variant Mode.Fast, variant Mode.Slow, type Options, property Options.retry, property Options.retry.delay, module host, interface host.Events, method host.Events.pool/drained, variable left, variable renamed, variable legacy',
    ],
    [
      'a.py',
      'variable LIMIT, enum Mode, variant Mode.FAST, class Pool, property Pool.size, method Pool.__init__, property Pool.clock, property Pool.idle, method Pool.take, function Pool.take.retry, key Pool.take.retry.attempt',
    ],
    [
      'a.rs',
      'class Pool, property Pool.max_size, property Pool.lifetime, enum Mode, variant Mode.Fast, variant Mode.Slow, property Mode.Slow.factor, interface Closer, method Closer.close, method Pool.close, method Pool.take, variable Pool.take.tries, module limits, variable limits.MOST',
    ],
    [
      'a.go',
      'variable Fast, variable Slow, class Pool, property Pool.Base, property Pool.Min, property Pool.max, property Pool.Size, interface Closer, method Closer.Close, method Pool.Take, variable Pool.Take.tries',
    ],
    ['a.json', CONFIG_KEYS],
    ['a.yaml', CONFIG_KEYS],
    ['a.toml', CONFIG_KEYS],
  ])('are read at every depth of %s', async (path, expected) => {
    expect((await declared(path, SAMPLES[path])).join(', ')).toBe(expected);
  });

  it("of Rust's inline tests keep their names and lines, but not their insides", async () => {
    const code = `#[cfg(test)]
mod tests {
    type Hook = fn(u8); struct Fake { calls: u8 }
    #[test]
    fn refills() {
        let sample = r#"
}"#;
    }
    fn helper() { let inner = '}'; }
}
fn after() { let kept = 1; }
`;
    const snapshot = await snapshotOf({ 'a.rs': code });
    const { declarations, broken } = await snapshot.analyse('facts', 'a.rs');
    expect(broken).toBe(false);
    expect(declarations.map(({ name, line, endLine }) => `${name} ${line}-${endLine}`).join(', ')).toBe(
      'tests 2-10, Hook 3-3, Fake 3-3, calls 3-3, refills 5-8, helper 9-9, after 11-11, kept 11-11',
    );
    expect((await snapshot.analyse('outlines', 'a.rs')).functions.map(({ name }) => name)).toEqual(['after']);
  });

  it.each(Object.keys(SAMPLES))('of %s are all found through the word index', async (path) => {
    const snapshot = await snapshotOf({ [path]: SAMPLES[path] });
    const { declarations, broken } = await snapshot.analyse('facts', path);
    expect(broken).toBe(false);
    for (const { name } of declarations) expect([name, await snapshot.filesDeclaring(name)]).toEqual([name, [path]]);
  });

  it.each([
    ['a.ts', 'Pool', { docLine: 1, line: 3, endLine: 12, exported: true, supertypes: ['Base', 'Closer'] }],
    ['a.py', 'Pool', { docLine: 5, line: 8, endLine: 16, supertypes: ['Base'] }],
    ['a.rs', 'Pool', { docLine: 1, line: 4, endLine: 4, exported: true }],
    ['a.go', 'Pool', { docLine: 6, line: 7, endLine: 11, supertypes: ['Base'] }],
    ['a.yaml', 'pool.hosts', { line: 3, endLine: 4 }],
    [
      'a.ts',
      'Pool.take',
      { async: true, hasBody: true, parameters: [{ optional: false }, { optional: true }, { rest: true }] },
    ],
    [
      'a.py',
      'Pool.take',
      { async: true, type: 'Item', parameters: [{ type: 'str' }, { optional: true }, { rest: true }] },
    ],
    ['a.rs', 'Pool.take', { async: true, type: 'Item', parameters: [{ name: 'name', type: '&str' }] }],
    ['a.go', 'Pool.Take', { parameters: [{ name: 'name' }, { name: 'rest', rest: true }] }],
    ['a.py', 'Pool.size', { aliases: ['poolSize'] }],
    ['a.rs', 'Pool.max_size', { aliases: ['maxSize'] }],
    ['a.rs', 'Pool.lifetime', { aliases: ['ttl'] }],
    ['a.go', 'Pool.Size', { aliases: ['size'] }],
  ])('of %s describe %s', async (path, name, details) => {
    expect(await find(await snapshotOf({ [path]: SAMPLES[path] }), name)).toMatchObject(details);
  });

  it("are read from a component's script, on their own lines", async () => {
    const snapshot = await snapshotOf({
      'A.vue': '<template>\n<p>let no</p>\n</template>\n<script lang="ts">\nlet yes\n</script>',
    });
    expect(await snapshot.analyse('facts', 'A.vue')).toMatchObject({
      declarations: [{ name: 'yes', line: 5 }],
      broken: false,
    });
  });

  it('survive a syntax error, and a file too deep to parse', async () => {
    const snapshot = await snapshotOf({
      'a.ts': 'function sound() {}\nclass {{ (',
      'b.ts': `const sound = ${'('.repeat(50_000)}`,
    });
    expect((await snapshot.analyse('facts', 'a.ts')).broken).toBe(true);
    expect(await snapshot.declarations('sound')).toMatchObject([{ path: 'a.ts' }]);
  });

  it.each([
    ['typescript', 'ts'],
    ['python', 'py'],
    ['rust', 'rs'],
    ['go', 'go'],
    ['json', 'json'],
    ['yaml', 'yaml'],
    ['toml', 'toml'],
  ])('keep their lines in range in any damaged %s file', async (family, language) => {
    const parse = await ADAPTERS[family].load();
    const sample = SAMPLES[`a.${language}`];
    const offset = fc.nat(sample.length);
    fc.assert(
      fc.property(offset, offset, (cut, resume) => {
        const text = sample.slice(0, cut) + sample.slice(resume);
        const parsed = parse(text, language);
        for (const { docLine, line, endLine } of parsed.readers.facts().declarations) {
          const lines = [1, docLine, line, endLine, text.split('\n').length];
          expect(lines).toEqual(lines.toSorted((a, b) => a - b));
        }
        parsed.dispose?.();
      }),
    );
  });
});
