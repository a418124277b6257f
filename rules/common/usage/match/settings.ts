import { allMatches } from '../../../../src/model/matches.js';
import type { Stretch } from '../../../../src/model/prose.js';
import { tokenize } from '../../../../src/source/lexer/index.js';

/** A key in a fence of JSON, YAML or TOML. */
export interface SettingKey extends Stretch {
  parents: string[];
  /** The same for the keys of one object or table. */
  group: number;
}

const DEEPEST = 12;

function jsonKeys(text: string): SettingKey[] {
  const keys: SettingKey[] = [];
  const tokens = tokenize(text, 'js').filter(({ type }) => type !== 'comment');
  const open: { parents: string[]; group: number; key?: string }[] = [{ parents: [], group: -1 }];
  for (const [at, { type, text: written, start }] of tokens.entries()) {
    const top = open.at(-1) ?? { parents: [], group: -1 };
    if (type === 'operator' && written === '{') {
      open.push({ parents: [...top.parents, top.key ?? []].flat().slice(-DEEPEST), group: start });
    } else if (type === 'operator' && written === '}') open.pop();
    else if ((type === 'string' || type === 'word') && tokens[at + 1]?.text === ':') {
      const quote = type === 'string' ? 1 : 0;
      const key = { from: start + quote, to: start + written.length - quote };
      top.key = text.slice(key.from, key.to);
      keys.push({ ...key, parents: top.parents, group: top.group });
    }
  }
  return keys;
}

function yamlKeys(text: string): SettingKey[] {
  const keys: SettingKey[] = [];
  const open: { indent: number; key: string; from: number }[] = [];
  let scalarIndent = Number.POSITIVE_INFINITY;
  for (const { 1: lead = '', 2: key = '', 3: scalar, index } of allMatches(
    text,
    /^([ -]{0,60}["']?)([\w$][\w./@-]{0,99})["']?:(?: +([|>])|(?=\s|$))/gm,
  )) {
    const indent = lead.replace(/["']/, '').length;
    if (indent > scalarIndent) continue;
    scalarIndent = scalar ? indent : Number.POSITIVE_INFINITY;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const from = index + lead.length;
    keys.push({ from, to: from + key.length, parents: open.map((each) => each.key), group: open.at(-1)?.from ?? -1 });
    open.push({ indent, key, from });
  }
  return keys;
}

function tomlKeys(text: string): SettingKey[] {
  const keys: SettingKey[] = [];
  let table = { parents: [] as string[], group: -1 };
  for (const { 1: lead = '', 2: path = '', 3: end, index } of allMatches(
    text,
    /^([ \t]{0,20}\[{0,2})([\w"'][\w."'-]{0,199})(\]| {0,40}=)/gm,
  )) {
    const parents = end === ']' ? [] : [...table.parents];
    for (const { 0: key, index: offset } of allMatches(path, /"[^"]*"|[\w-]+/g)) {
      const from = index + lead.length + offset;
      keys.push({ from, to: from + key.length, parents: [...parents], group: end === ']' ? from : table.group });
      parents.push(key);
    }
    if (end === ']') table = { parents, group: index };
  }
  return keys;
}

/** Read leniently, since samples hold comments, elisions and loose fragments that a parser would refuse. */
export function settingKeys(text: string, language: string): SettingKey[] {
  if (/^json[c5l]?$/.test(language)) return jsonKeys(text);
  if (/^ya?ml$/.test(language)) return yamlKeys(text);
  return language === 'toml' ? tomlKeys(text) : [];
}
