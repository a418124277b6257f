export type ValueKind = 'text' | 'number' | 'boolean' | 'list' | 'map';

const KINDS: [ValueKind, RegExp][] = [
  ['list', /^(?:list|array|sequence|vec|tuple|set|readonlyarray)\b|\[\]$|^\[\]|^数组|^列表/i],
  ['map', /^(?:dict|mapping|record|(?:hash|btree)?map)\b/i],
  ['text', /^(?:&?str|string|secretstr|path|pathbuf|字符串)$|^Literal\[['"]|^['"]/i],
  ['number', /^(?:number|integer|u?int\d*|float\d*|[iuf](?:\d+|size)|数字|整数)$/i],
  ['boolean', /^(?:bool|boolean|true|false|布尔值?)$/i],
];
/** Bytes are written as text or as a list, as the encoder chooses. */
const BYTES = /^(?:\[\](?:byte|uint8)|Vec<u8>)$/;
const ABSENT = /^(?:None|null|undefined)$/;

/** The kinds of value that a type allows, in any language or in plain words. Undefined if a part is of none of them. */
export function kindsOfType(written: string): ValueKind[] | undefined {
  const bare = written.trim().replace(/^(?:Optional|Option|NotRequired|Required)[<[](.*)[>\]]$|^\*(.*)$/s, '$1$2');
  let flat = bare.replace(/\s*\((?:optional|required)\)$|\?$/i, '');
  // Only the outermost alternatives count.
  for (let before = ''; before !== flat; )
    [before, flat] = [flat, flat.replace(/([<[(][^<>[\]()]*)\|([^<>[\]()]*[>\])])/, '$1,$2')];
  const parts = flat
    .split(/\|| or /)
    .map((part) => part.trim())
    .filter((part) => part && !ABSENT.test(part));
  const kinds = parts.map((part) => (BYTES.test(part) ? undefined : KINDS.find(([, is]) => is.test(part))?.[0]));
  return kinds.length > 0 && kinds.every((kind) => kind !== undefined) ? kinds : undefined;
}
