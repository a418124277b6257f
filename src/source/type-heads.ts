const wordsIn = (list: string) => list.split(' ');

/** The built-in types of all languages, by what they hold. */
const KINDS = new Map(
  Object.entries({
    text: 'str string String char Path PathBuf LiteralString',
    number:
      'int float number bigint usize isize u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 int32 int64 uint uint32 uint64 float32 float64',
    boolean: 'bool boolean true false',
    list: 'list List Array ReadonlyArray Vec VecDeque Sequence Iterable tuple Tuple set Set HashSet frozenset deque',
    map: 'dict Dict Record Map ReadonlyMap HashMap BTreeMap IndexMap Mapping map',
  }).flatMap(([kind, names]) => wordsIn(names).map((name) => [name, kind] as const)),
);
/** Types that say how a value is held, and that authors leave out. */
const WRAPPERS = new Set(
  wordsIn(
    'Optional Option Union Promise Awaitable Result Box Rc Arc Mutex RwLock RefCell Cow Readonly Partial Required NotRequired Final ClassVar',
  ),
);
const ABSENT = new Set(wordsIn('None null undefined void'));
const ANYTHING = new Set(
  wordsIn('any Any unknown object Value Self this Literal Annotated Callable func interface struct'),
);

export interface TypeHead {
  /** A kind such as `text` or `list` for a built-in type, else the type's own name. */
  name: string;
  builtIn: boolean;
}

/** The parts of a type between the separators that stand outside any bracket. */
function split(type: string, separators: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of type) {
    depth += Number('<[({'.includes(character)) - Number('>])}'.includes(character));
    if (depth === 0 && separators.includes(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function headsOfOne(written: string): TypeHead[] | undefined {
  const type = written.replace(/^(?:[&*]|'\w+ |mut |readonly )+/, '');
  if (/^\[|\[\]$/.test(type)) return [{ name: 'list', builtIn: true }];
  const [, name, rest = ''] = /^(?:\w+(?:\.|::))*(\w+)(?:[<[](.*)[>\]]\S*)?$/s.exec(type) ?? [];
  if (!name || name.length === 1 || /^\d/.test(name) || ANYTHING.has(name)) return undefined;
  if (ABSENT.has(name)) return [];
  if (WRAPPERS.has(name)) return typeHeads(name === 'Union' ? split(rest, ',').join('|') : (split(rest, ',')[0] ?? ''));
  return [{ name: KINDS.get(name) ?? name, builtIn: KINDS.has(name) }];
}

/** What a written type is at its outermost, one head for each member of a union. Undefined when it could be anything. */
export function typeHeads(type: string): TypeHead[] | undefined {
  const heads = split(type, '|').map(headsOfOne);
  return heads.every((each) => each !== undefined) && heads.flat().length > 0 ? heads.flat() : undefined;
}
