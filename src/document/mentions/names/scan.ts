import type { NameMention } from '../../../model/claims/names.js';
import { allMatches } from '../../../model/matches.js';
import { isCommonExtension } from '../../../source/file-kinds.js';
import { WHOLE_NAMES } from '../../../source/file-names.js';
import { isKeyword } from '../../../source/languages/standard-names.js';
import { isDistinctive } from './shape.js';

/** A name in a piece of text, by indexes into that text. */
export type Scanned = Pick<NameMention, 'from' | 'to' | 'form' | 'parts' | 'call' | 'prefix' | 'inner' | 'command'>;

const WORD = '[A-Za-z_$][\\w$]{0,99}';
const JOINER = /\.prototype\.|\??\.#?|::|#/;
const CHAIN = `${WORD}(?:(?:${JOINER.source})${WORD}){0,9}`;
const FLAG = '--[a-z][a-z\\d]{0,40}(?:[-_][a-z\\d]{1,40}){0,9}';
const LITERAL = '[@/]?[A-Za-z][\\w.]{0,60}(?:[-/:][A-Za-z\\d][\\w.]{0,60}){0,9}';

const WHOLE_NAME = new RegExp(`^(?:[@#.&]|\\$(?=[A-Z])|\\.\\.\\.)?(${CHAIN})(?:<[^<>]{1,80}>|\\[\\])?[?!]?$`);
const RECEIVER_METHOD = /^(?:func )?\((?:\w{1,9} )?\*?(\w{1,99})\)[. ](\w{1,99})(?:\(.{0,200})?$/;
/** `Queue<T>::push` and `Queue[T].Push()`. */
const GENERIC_MEMBER = /^([A-Z]\w{1,99})(?:::)?[<[][\w, ']{1,40}[>\]](?:\.|::)(\w{1,99})(?:\(.{0,200})?$/;
const INDEXED_TYPE = /^([A-Z]\w{1,99})\[['"](\w{1,99})['"]\]$/;
/** `Promise<JobResult>` speaks of what is wrapped. */
const WRAPPED =
  /^((?:(?:Promise|Array|Option|Optional|Vec|Box|Arc|Rc|Mutex|list)[<[]){1,3}(?:dyn )?)([A-Z]\w{1,99})[>\]]{1,3}$/;
const WHOLE_LITERAL = new RegExp(`^(['"]?)(${LITERAL})\\1$`);
const WHOLE_PREFIX = new RegExp(`^(['"]?)(${LITERAL}[-/:]?)\\*\\1$`);
const ENVIRONMENT_SETTING = /^[A-Z][A-Z\d]{1,30}_[A-Z\d_]{1,60}=[\w"'./:-]{0,100}$/;
const COMMAND = /^(?:\$ )?(?:[A-Z_\d]{1,60}=\S{0,200} ){0,5}[a-z.][\w./@-]{0,80} (?![=:(<{|&+*?]|- )/;
const IN_CODE = new RegExp(`(['"])([^'"]{0,200})\\1|(?<![\\w$-])(${FLAG})(?![\\w-])|(?<![\\w$])(${CHAIN})`, 'g');
const IN_PROSE = new RegExp(
  `\\w{2,9}://\\S{1,2000}|(?<![\\w-])(${FLAG})(?![\\w-])|(?<![\\w$@\\\\])(${CHAIN})(?![\\w$@])`,
  'g',
);
const SLASHED = /(?<![\w./-])[a-z]{2,30}(?:-[a-z]{2,30}){0,3}\/[a-z]{2,30}(?:-[a-z]{2,30}){0,3}(?![\w./-])/g;
const HOST_ENDING = /^(?:com|org|net|io|ai|dev|cn|app|NET)$/;
const LONGEST_CALL = 400;

/** The arguments of the call that opens at `open`, and the index after it. */
function readCall(text: string, open: number): { call: string[]; end: number } | undefined {
  if (text[open] !== '(') return undefined;
  const call: string[] = [];
  let depth = 0;
  let start = open + 1;
  let quote = '';
  for (let at = open; at < Math.min(text.length, open + LONGEST_CALL); at++) {
    const char = text.charAt(at);
    if (quote) quote = char === quote ? '' : quote;
    else if (char === '"' || char === "'") quote = char;
    else if ('([{'.includes(char) || (char === '<' && /\w/.test(text.charAt(at - 1)))) depth++;
    else if (char === '>' && depth > 1 && !/[=\s-]/.test(text.charAt(at - 1))) depth--;
    else if ((')]}'.includes(char) && --depth === 0) || (char === ',' && depth === 1)) {
      call.push(text.slice(start, at).trim());
      start = at + 1;
      if (depth === 0) return { call: call.filter(Boolean), end: at + 1 };
    }
  }
  return undefined;
}

/** The words of a shell command up to its first flag, from the last `|`, `&&`, `;`, `--` or `python -m` before `at`. */
export function commandBefore(text: string, at: number): string[] {
  const bare = text
    .slice(Math.max(0, at - LONGEST_CALL), at)
    .replace(/\$\([^()]*\)|"[^"]*"|'[^']*'|(?<=npx) (?:-y|--yes)\b/g, '');
  const [words = ''] =
    bare
      .split(/\|+|&&|;|\$\(|\s--\s|python3? -m\b/)
      .at(-1)
      ?.split(/(?:^|\s)-/) ?? [];
  return words.split(/\s+/).filter((word) => /^[A-Za-z.@][\w./@:-]*$/.test(word));
}

function flagAt(text: string, from: number, flag: string, inCommand: boolean): Scanned {
  const command = inCommand ? commandBefore(text, from) : [];
  return { from, to: from + flag.length, form: 'flag', parts: [flag], ...(command.length > 0 && { command }) };
}

function identifierAt(text: string, from: number, chain: string): Scanned {
  const to = from + chain.length;
  const call = readCall(text, to)?.call;
  return { from, to, form: 'identifier', parts: chain.split(JOINER), ...(call && { call }) };
}

function wholeSpan(text: string): Scanned | undefined {
  const all = { from: 0, to: text.length };
  const [, wrapper = '', wrapped = ''] = WRAPPED.exec(text) ?? [];
  if (isDistinctive(wrapped)) return identifierAt(text, wrapper.length, wrapped);
  const chain = WHOLE_NAME.exec(text)?.[1];
  if (chain && !/[_.]</.test(text)) return { ...all, form: 'identifier', parts: chain.split(JOINER) };
  const method = RECEIVER_METHOD.exec(text) ?? GENERIC_MEMBER.exec(text) ?? INDEXED_TYPE.exec(text);
  if (method) return { ...all, form: 'identifier', parts: method.slice(1) };
  const prefix = WHOLE_PREFIX.exec(text)?.[2];
  if (prefix) return { ...all, form: 'literal', parts: [prefix], prefix: true };
  const literal = WHOLE_LITERAL.exec(text)?.[2];
  return literal ? { ...all, form: 'literal', parts: [literal] } : undefined;
}

/** Whether a word is a piece of something longer: a path, a kebab-case name, or a pattern such as `on<Event>`. */
function isFragment(text: string, { from, to }: Scanned): boolean {
  const before = text.slice(Math.max(0, from - 2), from);
  const after = text.slice(to, to + 2);
  return (
    /\w-$|[/\\*<>}]$/.test(before.replace(/[=-]>$/, '')) ||
    /^(?:-\w|[/\\*…]|\$?\{|\.\.)/.test(after) ||
    /[^_]_$/.test(text.slice(from, to))
  );
}

const isFileOrHost = ({ parts, call }: Scanned): boolean =>
  parts.length > 1 &&
  !call &&
  (HOST_ENDING.test(parts.at(-1) ?? '') || isCommonExtension(parts.at(-1) ?? '') || WHOLE_NAMES.has(parts.join('.')));

/** Whether a word is a key within braces, as in `open({ maxSize: 4 })`. */
const isKey = (text: string, { from, to }: Scanned): boolean =>
  text[to] === ':' && /\{[^{}()]{0,200}$/.test(text.slice(Math.max(0, from - 200), from));

function isNameInCode(text: string, name: Scanned): boolean {
  if (isFragment(text, name) || isFileOrHost(name)) return false;
  if (name.parts.length > 1 || name.parts.some(isDistinctive)) return true;
  if (isKeyword(name.parts[0] ?? '')) return false;
  return name.call !== undefined || (name.from === 0 && /^\??\s?[:=]/.test(text.slice(name.to, name.to + 3)));
}

/** The names in a code span or a line of shell: the whole of it, or those within an expression or a command. */
export function scanCode(text: string): Scanned[] {
  const whole = wholeSpan(text);
  if (whole) return [whole];
  const inCommand = COMMAND.test(text);
  const names: Scanned[] = [];
  let argumentsEnd = 0;
  for (const { 2: string, 3: flag, 4: chain, index } of allMatches(text, IN_CODE)) {
    if (flag) names.push(flagAt(text, index, flag, inCommand));
    else if (chain) {
      const name = identifierAt(text, index, chain);
      // A plain argument is the author's word for a value; it is judged with its call.
      if (
        isNameInCode(text, name) &&
        (index >= argumentsEnd || isKey(text, name) || name.call || name.parts.length > 1)
      )
        names.push(name);
      argumentsEnd = Math.max(argumentsEnd, readCall(text, name.to)?.end ?? 0);
    } else if (string && WHOLE_LITERAL.test(string) && /[_/:.-]|[a-z][A-Z]/.test(string)) {
      names.push({ from: index + 1, to: index + 1 + string.length, form: 'literal', parts: [string] });
    }
  }
  const [first] = names;
  if (first?.from !== 0) return names.map((name) => ({ ...name, inner: true }));
  if (ENVIRONMENT_SETTING.test(text)) return [first];
  const end = readCall(text, first.to)?.end ?? first.to;
  if (end < text.length) return names.map((name) => ({ ...name, inner: true }));
  return names.length === 1
    ? [{ ...first, to: end }]
    : [first, ...names.slice(1).map((name) => ({ ...name, inner: true }))];
}

function isNameInProse(text: string, name: Scanned): boolean {
  const { parts, from, to } = name;
  if (/\w-$/.test(text.slice(Math.max(0, from - 2), from)) || /^(?:-[a-z]|\*)/.test(text.slice(to, to + 2)))
    return false;
  if (/[^_]_$/.test(text.slice(from, to))) return false;
  if (/(?<![\w])[a-z]+\/$/.test(text.slice(Math.max(0, from - 30), from))) return false;
  if (parts.length === 1) return parts.some(isDistinctive) || name.call?.length === 0;
  if (isFileOrHost(name)) return false;
  // A full stop with no space after it also joins two sentences.
  return (
    parts.every((part) => part.length > 1) && (parts.some(isDistinctive) || !/^[A-Z][a-z]*$/.test(parts.at(-1) ?? ''))
  );
}

/** The names that stand in running text without backticks. */
export function scanProse(text: string): Scanned[] {
  const names: Scanned[] = [];
  for (const { 1: flag, 2: chain, index } of allMatches(text, IN_PROSE)) {
    if (flag) names.push(flagAt(text, index, flag, false));
    if (!chain) continue;
    const name = identifierAt(text, index, chain);
    if (isNameInProse(text, name))
      names.push(name.call?.length === 0 && text[name.to + 1] === ')' ? { ...name, to: name.to + 2 } : name);
  }
  return names;
}

/** Words such as `turn/start`, which in a diagram's label are more often an event than a pair of alternatives. */
export function scanSlashed(text: string): Scanned[] {
  return allMatches(text, SLASHED).map(({ 0: literal, index }) => ({
    from: index,
    to: index + literal.length,
    form: 'literal',
    parts: [literal],
  }));
}
