import type { Passage, Reading } from '../../model/chapter.js';
import type { FileMention } from '../../model/claims/files.js';
import type { NameMention, SymbolClaim } from '../../model/claims/names.js';
import type { CodeBlock } from '../../model/document.js';
import { remembered } from '../../model/memo.js';
import { mentionOf } from '../mentions/names.js';
import { filesOfRows, homeOf } from './homes.js';
import { columnsIn, enumerationsIn, type NameList } from './lists.js';
import { scanCode } from './scan.js';
import { type SettingKey, settingKeys } from './settings.js';
import { isDistinctive, isKeyword } from './shape.js';

const SHELLS = /^(?:sh|bash|zsh|fish|shell|console|shellsession|powershell)$/;
const NEIGHBOURS_EACH_SIDE = 4;

const beside = <Item>(items: Item[], at: number): Item[] => [
  ...items.slice(Math.max(0, at - NEIGHBOURS_EACH_SIDE), at),
  ...items.slice(at + 1, at + 1 + NEIGHBOURS_EACH_SIDE),
];

function isClaimed({ form, parts }: NameMention): boolean {
  const [first = ''] = parts;
  return form !== 'identifier' || parts.length > 1 || (first.length > 1 && !isKeyword(first));
}

type Company = Pick<SymbolClaim, 'neighbours' | 'noun' | 'owner'>;

const companyIn = ({ names, noun, owner }: NameList, at: number): Company => ({
  neighbours: beside(names, at),
  noun,
  owner,
});

function passageClaims(
  passage: Passage,
  index: number,
  columns: Map<NameMention, Company>,
  rowFiles: Map<number, FileMention>,
): SymbolClaim[] {
  if (passage.role === 'comment' || passage.role === 'label' || passage.role === 'info') return [];
  return enumerationsIn(passage).flatMap((list) =>
    list.names.flatMap((name, at): SymbolClaim[] => {
      if (!isClaimed(name)) return [];
      const own = companyIn(list, at);
      const column = columns.get(list.names[0] as NameMention);
      const neighbours = [...own.neighbours, ...(column?.neighbours ?? [])];
      const place = { block: passage.block, passage: index, span: name.span };
      return [
        {
          kind: 'symbol',
          ...place,
          name,
          neighbours,
          home: homeOf(passage, list.names, rowFiles.get(passage.block)),
          noun: own.noun ?? column?.noun,
          owner: own.owner ?? column?.owner,
        },
      ];
    }),
  );
}

function flagClaims({ prose }: CodeBlock, block: number): SymbolClaim[] {
  // A backslash continues a command on the next line; the same length keeps the offsets.
  const lines = prose.text.replaceAll('\\\n', '  ').matchAll(/^[ \t]{0,20}([^#\n]+)/gm);
  return [...lines].flatMap(({ 0: whole, 1: command = '', index }) =>
    scanCode(command)
      .filter((name) => name.command)
      .map((flag): SymbolClaim => {
        const name = mentionOf(prose, index + whole.length - command.length, flag, true);
        return { kind: 'symbol', block, span: name.span, name, neighbours: [] };
      }),
  );
}

function settingClaims({ prose, language }: CodeBlock, block: number): SymbolClaim[] {
  const groups = new Map<number, SettingKey[]>();
  for (const key of settingKeys(prose.text, language)) remembered(groups, key.group, () => []).push(key);
  const textOf = ({ from, to }: SettingKey) => prose.text.slice(from, to);
  return [...groups.values()].flatMap((keys) =>
    keys.flatMap((key, at): SymbolClaim[] => {
      const written = textOf(key);
      if (!/^[a-z]\w*$/.test(written) || !isDistinctive(written)) return [];
      const name = mentionOf(prose, 0, { from: key.from, to: key.to, form: 'identifier', parts: [written] }, true);
      const setting = { parents: key.parents, siblings: beside(keys, at).map(textOf) };
      return [{ kind: 'symbol', block, span: name.span, name, neighbours: [], setting }];
    }),
  );
}

/** Every name is a claim that it exists; so are a shell fence's flags and the keys in a fence of settings. */
export function symbolClaims(reading: Reading): SymbolClaim[] {
  const columns = new Map(
    columnsIn(reading).flatMap((list) => list.names.map((name, at) => [name, companyIn(list, at)] as const)),
  );
  const rowFiles = filesOfRows(reading);
  const inFences = reading.document.blocks.flatMap((block, index) => {
    if (block.type !== 'code') return [];
    return SHELLS.test(block.language) ? flagClaims(block, index) : settingClaims(block, index);
  });
  return [
    ...reading.passages.flatMap((passage, index) => passageClaims(passage, index, columns, rowFiles)),
    ...inFences,
  ];
}
