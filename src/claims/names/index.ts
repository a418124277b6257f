import type { Passage, Reading } from '../../model/chapter.js';
import type { FileMention } from '../../model/claims/files.js';
import type { NameMention, SymbolClaim } from '../../model/claims/names.js';
import type { CodeBlock } from '../../model/document.js';
import { remembered } from '../../model/memo.js';
import { mentionOf } from '../mentions/names.js';
import { filesOfRows, homeOf } from './homes.js';
import { importedNames } from './imports.js';
import { columnsIn, enumerationsIn, type NameList } from './lists.js';
import { scanCode } from './scan.js';
import { type SettingKey, settingKeys } from './settings.js';
import { isDistinctive, isKeyword } from './shape.js';

const SHELLS = /^(?:sh|bash|zsh|fish|shell|console|shellsession|powershell)$/;
/** Compose files, Kubernetes manifests and CI workflows, whose keys no source chooses. */
const OTHER_TOOLS_FORMAT = /^(?:apiVersion|jobs):|^ {4}(?:container_name|depends_on|runs-on):/m;
const VARIABLE_SET = /(?<=^(?:\$ )?(?:export )?)[A-Z][A-Z\d]{1,30}_[A-Z\d_]{1,60}(?==)/gm;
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

function variableClaims({ prose }: CodeBlock, block: number): SymbolClaim[] {
  return [...prose.text.matchAll(VARIABLE_SET)].map(({ 0: written, index: from }) => {
    const scanned = { from, to: from + written.length, form: 'identifier' as const, parts: [written], inner: true };
    const name = mentionOf(prose, 0, scanned, true);
    return { kind: 'symbol', block, span: name.span, name, neighbours: [], noun: 'variable' };
  });
}

function importClaims({ prose }: CodeBlock, block: number): SymbolClaim[] {
  return importedNames(prose.text).map(({ from, to, module }) => {
    const name = mentionOf(prose, 0, { from, to, form: 'identifier', parts: [prose.text.slice(from, to)] }, true);
    return { kind: 'symbol', block, span: name.span, name, neighbours: [], importedFrom: module };
  });
}

function settingClaims({ prose, language }: CodeBlock, block: number): SymbolClaim[] {
  const groups = new Map<number, SettingKey[]>();
  for (const key of OTHER_TOOLS_FORMAT.test(prose.text) ? [] : settingKeys(prose.text, language))
    remembered(groups, key.group, () => []).push(key);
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

/** Every name is a claim that it exists; so are a fence's flags, variables, keys and imports. */
export function symbolClaims(reading: Reading): SymbolClaim[] {
  const columns = new Map(
    columnsIn(reading).flatMap((list) => list.names.map((name, at) => [name, companyIn(list, at)] as const)),
  );
  const rowFiles = filesOfRows(reading);
  const inFences = reading.document.blocks.flatMap((block, index) => {
    if (block.type !== 'code') return [];
    const readers = SHELLS.test(block.language) ? [flagClaims, variableClaims] : [settingClaims, importClaims];
    return readers.flatMap((read) => read(block, index));
  });
  return [
    ...reading.passages.flatMap((passage, index) => passageClaims(passage, index, columns, rowFiles)),
    ...inFences,
  ];
}
