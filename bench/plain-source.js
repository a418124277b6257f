// What plain text search says of a source. The planters use this and nothing of crossreview's, so that a form of claim
// which crossreview cannot read is still chosen, and counts as a miss.
import { filesAt } from './clones.js';

const CODE = /\.(?:[cm]?[jt]sx?|py|rs|go)$/;
const DECLARATION = /\b(?:function|class|interface|type|enum|const|def|fn|struct|trait|func) +([A-Za-z_]\w+)/g;
const TYPE = /\b(?:class|interface|struct) +([A-Z]\w+)/g;
const NUMBER = /\b([A-Za-z_]\w+)(?:: *[\w<>]+)? *[:=] *(?:[\w.()]*default[(=])?(\d[\d_]*)\s*(?:[,;)]|$)/gm;

function add(map, key, value) {
  if (!map.has(key)) map.set(key, new Set());
  map.get(key).add(value);
}

export function plainSource({ clone, head }) {
  const files = filesAt(clone, head, (path) => CODE.test(path));
  const texts = new Map([...files].flatMap(([path, bytes]) => (bytes ? [[path, bytes.toString()]] : [])));
  const [declared, types, numbers, lines] = [new Map(), new Map(), new Map(), new Map()];
  const words = new Set();
  for (const [path, text] of texts) {
    for (const [word] of text.matchAll(/\w+/g)) words.add(word);
    for (const [, name] of text.matchAll(DECLARATION)) add(declared, name, path);
    for (const [, name] of text.matchAll(TYPE)) add(types, name, path);
    for (const [, name, value] of text.matchAll(NUMBER)) add(numbers, name, value.replaceAll('_', ''));
    for (const line of text.split('\n')) if (line.trim().length > 20) add(lines, line.trim(), path);
  }
  const paths = [...files.keys()];
  return {
    texts,
    declared,
    types,
    numbers,
    lines,
    words,
    paths,
    endingIn: (tail) => paths.filter((path) => `/${path}`.endsWith(`/${tail}`)),
  };
}
