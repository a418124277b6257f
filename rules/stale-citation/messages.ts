import { note, problem } from '../../src/model/message.js';
import type { LineRange } from '../../src/model/position.js';
import { codes } from '../../src/model/wording.js';
import type { Whereabouts } from '../common/files/messages.js';
import { at, placeOf } from '../common/files/messages.js';

export const citationMisses = problem<{ path: string; cited: LineRange[]; now: Whereabouts; holds?: string }>(
  'citation-misses',
  {
    en: ({ path, cited, now, holds }) => ({
      message: `\`${now.name}\` is at ${placeOf(now, path)}, not at ${at(path, ...cited)}${holds ? `, which is in \`${holds}\`` : ''}.`,
      impact: 'A reader who follows the citation lands on other code.',
      fix: `Cite ${placeOf(now, path)}.`,
    }),
    zh: ({ path, cited, now, holds }) => ({
      message: `\`${now.name}\` 位于 ${placeOf(now, path)}，不在 ${at(path, ...cited)}${holds ? `（那里属于 \`${holds}\`）` : ''}。`,
      impact: '读者按引用跳转，看到的是别的代码。',
      fix: `改为 ${placeOf(now, path)}。`,
    }),
  },
);

export const citationStrays = problem<{ path: string; cited: LineRange[]; now: Whereabouts; holds?: string }>(
  'citation-strays',
  {
    en: ({ path, cited, now, holds }) => ({
      message: `\`${now.name}\` begins at line ${now.line}. ${at(path, ...cited)} is a line far inside it${holds ? `, in \`${holds}\`,` : ''} that shows nothing of what the text says.`,
      impact: 'A reader who follows the citation lands on an unrelated member.',
      fix: `Cite ${at(path, { line: now.line, endLine: now.line })}, or name the member that is meant.`,
    }),
    zh: ({ path, cited, now, holds }) => ({
      message: `\`${now.name}\` 从第 ${now.line} 行开始；${at(path, ...cited)} 只是其内部${holds ? ` \`${holds}\` 中` : ''}的一行，与文中所述无关。`,
      impact: '读者按引用跳转，看到的是无关的成员。',
      fix: `改为 ${at(path, { line: now.line, endLine: now.line })}，或写明所指的成员。`,
    }),
  },
);

export const citationSlid = problem<{ path: string; cited: LineRange[]; now: Whereabouts }>('citation-slid', {
  en: ({ path, cited, now }) => ({
    message: `\`${now.name}\` is at ${placeOf(now, path)}. ${at(path, ...cited)} has only one end of it, and other code.`,
    impact: 'A reader who follows the citation sees a part of the code, mixed with other code.',
    fix: `Cite ${placeOf(now, path)}.`,
  }),
  zh: ({ path, cited, now }) => ({
    message: `\`${now.name}\` 位于 ${placeOf(now, path)}；${at(path, ...cited)} 只含它的一端，其余是别的代码。`,
    impact: '读者按引用跳转，只看到一部分代码，还混有别的代码。',
    fix: `改为 ${placeOf(now, path)}。`,
  }),
});

export const citationMissesQuote = problem<{ path: string; cited: LineRange[]; now: LineRange }>(
  'citation-misses-quote',
  {
    en: ({ path, cited, now }) => ({
      message: `The quoted code is at ${at(path, now)}, not at ${at(path, ...cited)}.`,
      impact: 'A reader who follows the citation lands on other code than the quote.',
      fix: `Cite ${at(path, now)}.`,
    }),
    zh: ({ path, cited, now }) => ({
      message: `所引代码位于 ${at(path, now)}，不在 ${at(path, ...cited)}。`,
      impact: '读者按引用跳转，看到的代码与引文不符。',
      fix: `改为 ${at(path, now)}。`,
    }),
  },
);

export const citationNameAbsent = problem<{ path: string; name: string; now?: Whereabouts }>('citation-name-absent', {
  en: ({ path, name, now }) => ({
    message: `\`${path}\` does not hold \`${name}\`.`,
    impact: 'A reader who follows the citation will not find the code that the text names.',
    fix: now ? `Cite ${placeOf(now, path)}, where it is declared.` : 'Correct the name or the file.',
  }),
  zh: ({ path, name, now }) => ({
    message: `\`${path}\` 中没有 \`${name}\`。`,
    impact: '读者按引用跳转，找不到文中所说的代码。',
    fix: now ? `改为其声明所在的 ${placeOf(now, path)}。` : '改正名称或文件。',
  }),
});

export const linesExist = note<{ path: string; cited: LineRange[] }>('lines-exist', {
  en: ({ path, cited }) => `${at(path, ...cited)} exists.`,
  zh: ({ path, cited }) => `${at(path, ...cited)} 存在。`,
});

export const citationLands = note<{ path: string; cited: LineRange[]; name: string }>('citation-lands', {
  en: ({ path, cited, name }) => `${at(path, ...cited)} shows \`${name}\`.`,
  zh: ({ path, cited, name }) => `${at(path, ...cited)} 确有 \`${name}\`。`,
});

export const citationHoldsQuote = note<{ path: string; cited: LineRange[] }>('citation-holds-quote', {
  en: ({ path, cited }) => `${at(path, ...cited)} holds the quoted text.`,
  zh: ({ path, cited }) => `${at(path, ...cited)} 确有所引内容。`,
});

export const citationNamesNothing = note('citation-names-nothing', {
  en: () => 'Whether the lines say what the text says: it names no code to look for.',
  zh: () => '这些行是否如文中所述：文中没有可供查找的代码名称。',
});

export const citationNamesUnplaced = note<{ names: string[] }>('citation-names-unplaced', {
  en: ({ names }) => `Whether the lines say what the text says: they do not show ${codes(names, ', ')}, but need not.`,
  zh: ({ names }) => `这些行是否如文中所述：其中没有 ${codes(names, '、')}，但引用未必指这些名称。`,
});

export const citationNameNotHeld = note<{ path: string; name: string }>('citation-name-not-held', {
  en: ({ path, name }) => `\`${path}\` does not hold \`${name}\`, but may pass it on, or be only an example.`,
  zh: ({ path, name }) => `\`${path}\` 中没有 \`${name}\`，但它可能只是转发该名称，或只是示例。`,
});

export const citationOfUser = note<{ name: string; user: string }>('citation-of-user', {
  en: ({ name, user }) => `Whether the text means a use of \`${name}\`: the lines are those of \`${user}\`.`,
  zh: ({ name, user }) => `文中指的是否是 \`${name}\` 的使用处：这些行属于 \`${user}\`。`,
});

export const citationInside = note<{ name: string }>('citation-inside', {
  en: ({ name }) => `Whether this part of \`${name}\` is meant: it begins further up.`,
  zh: ({ name }) => `文中指的是否是 \`${name}\` 的这一部分：它从更靠前的行开始。`,
});

export const citationOnlyMentions = note<{ name: string }>('citation-only-mentions', {
  en: ({ name }) => `Whether these lines are meant: they have \`${name}\` only in a comment or an import.`,
  zh: ({ name }) => `文中指的是否是这些行：\`${name}\` 只出现在其中的注释或导入里。`,
});

export const citationRangesUnplaced = note<{ path: string; cited: LineRange[] }>('citation-ranges-unplaced', {
  en: ({ path, cited }) => `Whether ${at(path, ...cited)} is right too: it shows none of the names.`,
  zh: ({ path, cited }) => `${at(path, ...cited)} 是否也正确：其中没有文中的任何名称。`,
});

export const citedLines = note('cited-lines', {
  en: () => 'The cited lines.',
  zh: () => '被引用的行。',
});

export const citationRepeatsMiss = problem<{ path: string; cited: LineRange; name: string }>('citation-repeats-miss', {
  en: ({ path, cited, name }) => ({
    message: `${at(path, cited)} shows nothing of what the text says. The chapter also cites it for \`${name}\`, which is not there.`,
    impact: 'A reader who follows the citation lands on other code.',
    fix: 'Cite the lines that are meant, and name their code.',
  }),
  zh: ({ path, cited, name }) => ({
    message: `${at(path, cited)} 与文中所述无关。本章别处把它当作 \`${name}\` 的位置，那也是错的。`,
    impact: '读者按引用跳转，看到的是别的代码。',
    fix: '改为实际所指的行，并写明其中代码的名称。',
  }),
});

export const citationAmongMisses = problem<{
  path: string;
  cited: LineRange;
  name: string;
  given: LineRange;
  at: LineRange;
}>('citation-among-misses', {
  en: ({ path, cited, name, given, at: now }) => ({
    message: `${at(path, cited)} shows nothing of what the text says, and the chapter's citations around it are wrong: it gives line ${given.line} for \`${name}\`, which is at line ${now.line}.`,
    impact: 'A reader who follows the citation lands on other code.',
    fix: 'Cite the lines that are meant, and name their code.',
  }),
  zh: ({ path, cited, name, given, at: now }) => ({
    message: `${at(path, cited)} 与文中所述无关，本章在它前后的引用也都不对：\`${name}\` 写作第 ${given.line} 行，实际在第 ${now.line} 行。`,
    impact: '读者按引用跳转，看到的是别的代码。',
    fix: '改为实际所指的行，并写明其中代码的名称。',
  }),
});
