import { mentionOf } from '../../../../src/document/mentions/names/index.js';
import { scanCode } from '../../../../src/document/mentions/names/scan.js';
import { isDistinctive } from '../../../../src/document/mentions/names/shape.js';
import type { SymbolClaim } from '../../../../src/model/claims/names.js';
import type { CodeBlock } from '../../../../src/model/document.js';
import { allMatches } from '../../../../src/model/matches.js';
import { remembered } from '../../../../src/model/memo.js';
import { importedNames } from './imports.js';
import { beside } from '../../names/match/lists.js';
import { type SettingKey, settingKeys } from './settings.js';

const SHELLS = /^(?:sh|bash|zsh|fish|shell|console|shellsession|powershell)$/;
/** Compose files, Kubernetes manifests and CI workflows, whose keys no source chooses. */
const OTHER_TOOLS_FORMAT = /^(?:apiVersion|jobs):|^ {4}(?:container_name|depends_on|runs-on):/m;
const VARIABLE_SET = /(?<=^(?:\$ )?(?:export )?)[A-Z][A-Z\d]{1,30}_[A-Z\d_]{1,60}(?==)/gm;

function flagClaims({ prose }: CodeBlock, block: number): SymbolClaim[] {
  // A backslash continues a command on the next line; the same length keeps the offsets.
  const lines = allMatches(prose.text.replaceAll('\\\n', '  '), /^[ \t]{0,20}([^#\n]+)/gm);
  return lines.flatMap(({ 0: whole, 1: command = '', index }) =>
    scanCode(command)
      .filter((name) => name.command)
      .map((flag): SymbolClaim => {
        const name = mentionOf(prose, index + whole.length - command.length, flag, true);
        return { kind: 'symbol', block, span: name.span, name, neighbours: [] };
      }),
  );
}

function variableClaims({ prose }: CodeBlock, block: number): SymbolClaim[] {
  return allMatches(prose.text, VARIABLE_SET).map(({ 0: written, index: from }) => {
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

function keyClaims({ prose, language }: CodeBlock, block: number): SymbolClaim[] {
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

/** A shell fence's flags and variables, or another fence's keys and imports. */
export function fenceClaims(fence: CodeBlock, block: number): SymbolClaim[] {
  const readers = SHELLS.test(fence.language) ? [flagClaims, variableClaims] : [keyClaims, importClaims];
  return readers.flatMap((read) => read(fence, block));
}
