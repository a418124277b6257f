import type { Counted } from '../../model/claims/values.js';
import type { ValueNote, ValueProblem } from '../../model/messages/values.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

const MOST_LISTED = 12;

const listed = (items: string[], comma = ', '): string =>
  [...items.slice(0, MOST_LISTED).map((item) => `\`${item}\``), ...(items.length > MOST_LISTED ? ['…'] : [])].join(
    comma,
  );
const listedZh = (items: string[]): string => listed(items, '、');
const counting = (count: number, plural: string): string => `${count} ${count === 1 ? plural.slice(0, -1) : plural}`;
const have = (paths: string[]): string => `${listed(paths)} ${paths.length > 1 ? 'together have' : 'has'}`;

const COUNTED_ZH: Record<Counted, string> = {
  fields: '字段',
  methods: '方法',
  parameters: '参数',
  members: '成员',
  values: '取值',
};
const CUES = {
  default: { en: 'defaults to', zh: '的默认值是' },
  is: { en: 'is', zh: '的值是' },
  shown: { en: 'is', zh: '的值是' },
  use: { en: 'is', zh: '的值是' },
  maximum: { en: 'is at most', zh: '的上限是' },
  minimum: { en: 'is at least', zh: '的下限是' },
};
const TIES = {
  cited: { en: 'which the sentence cites', zh: '本句引用了该文件' },
  near: { en: 'to which the text around points', zh: '上下文指向该文件' },
  anywhere: { en: 'found by searching the source', zh: '在整个源码中查得' },
};

export const valueProblems: ProblemWording<ValueProblem> = {
  'value-differs': {
    en: ({ name, cue, stated, actual }) => ({
      message: `\`${name}\` ${CUES[cue].en} ${listed(actual, ' or ')}, not \`${stated}\`.`,
      impact: 'A reader who relies on the stated value will expect the wrong behaviour.',
      fix: `Write ${listed(actual, ' or ')}, or say where the other value applies.`,
    }),
    zh: ({ name, cue, stated, actual }) => ({
      message: `\`${name}\` ${CUES[cue].zh} ${listed(actual, ' 或 ')}，不是 \`${stated}\`。`,
      impact: '读者若按文中的值来理解或配置，会得到与预期不同的行为。',
      fix: `改为 ${listed(actual, ' 或 ')}，或说明文中的值在什么情况下适用。`,
    }),
  },
  'value-not-there': {
    en: ({ path, stated, settings }) => ({
      message: `The code meant in \`${path}\` has ${listed(settings.map(({ name, value }) => `${name} = ${value}`))}, and nothing worth \`${stated}\`.`,
      impact: 'The code that the sentence points to does not bear its number out.',
      fix: "Use the source's number, or cite the place that holds this one.",
    }),
    zh: ({ path, stated, settings }) => ({
      message: `\`${path}\` 中所指的代码是 ${listedZh(settings.map(({ name, value }) => `${name} = ${value}`))}，没有等于 \`${stated}\` 的值。`,
      impact: '句子所指的代码不支持这个数字。',
      fix: '改用源码中的数字，或引用真正给出该数字的位置。',
    }),
  },
  'count-differs': {
    en: ({ name, counted, stated, members }) => ({
      message: `\`${name}\` has ${counting(members.length, counted)}, not ${stated}: ${listed(members)}.`,
      impact: 'A reader will overlook some, or look for some that are not there.',
      fix: `Write ${members.length}, or say which ones are counted.`,
    }),
    zh: ({ name, counted, stated, members }) => ({
      message: `\`${name}\` 有 ${members.length} 个${COUNTED_ZH[counted]}，不是 ${stated} 个：${listedZh(members)}。`,
      impact: '读者会漏看其中一些，或去找并不存在的。',
      fix: `改为 ${members.length} 个，或说明数的是哪一部分。`,
    }),
  },
  'choice-unknown': {
    en: ({ name, unknown, members }) => ({
      message: `\`${name}\` cannot be ${listed(unknown, ' or ')}. It is one of ${listed(members)}.`,
      impact: 'Code or config that uses the listed value is rejected.',
      fix: 'List the values that the source declares.',
    }),
    zh: ({ name, unknown, members }) => ({
      message: `\`${name}\` 不能取 ${listedZh(unknown)}，它的取值是 ${listedZh(members)}。`,
      impact: '照文中取值写的代码或配置不会被接受。',
      fix: '按源码的声明列出取值。',
    }),
  },
  'choice-left-out': {
    en: ({ name, missing }) => ({
      message: `\`${name}\` can also be ${listed(missing, ' or ')}.`,
      impact: 'A reader who takes the list for complete will not handle every case.',
      fix: `Add ${listed(missing)}, or say that the list is partial.`,
    }),
    zh: ({ name, missing }) => ({
      message: `\`${name}\` 还可以取 ${listedZh(missing)}。`,
      impact: '读者若以为已列全，会漏掉一些情况。',
      fix: `补上 ${listedZh(missing)}，或注明只列了一部分。`,
    }),
  },
  'test-count-differs': {
    en: ({ paths, stated, actual }) => ({
      message: `${have(paths)} ${counting(actual, 'tests')}, not ${stated}.`,
      impact: 'The figure does not describe a run of these tests at this commit.',
      fix: `Run them again and report what ran: the source holds ${actual}.`,
    }),
    zh: ({ paths, stated, actual }) => ({
      message: `${listedZh(paths)} 共有 ${actual} 个用例，不是 ${stated} 个。`,
      impact: '这个数字不是这些测试在该提交上的运行结果。',
      fix: `重新运行并如实记录：源码中有 ${actual} 个。`,
    }),
  },
  'line-count-differs': {
    en: ({ paths, stated, actual }) => ({
      message: `${have(paths)} ${counting(actual, 'lines')}, not ${stated}.`,
      impact: 'The text may describe another version of the file.',
      fix: `Write ${actual}, or give a round figure with "about".`,
    }),
    zh: ({ paths, stated, actual }) => ({
      message: `${listedZh(paths)} 共 ${actual} 行，不是 ${stated} 行。`,
      impact: '文中描述的可能是该文件的另一个版本。',
      fix: `改为 ${actual} 行，或用“约”给出概数。`,
    }),
  },
};

export const valueNotes: NoteWording<ValueNote> = {
  'value-agrees': {
    en: ({ name, actual }) => `The source gives \`${name}\` the value \`${actual}\`.`,
    zh: ({ name, actual }) => `源码中 \`${name}\` 的值是 \`${actual}\`。`,
  },
  'value-at-citation': {
    en: ({ stated, path }) => `The code meant in \`${path}\` holds a number worth \`${stated}\`.`,
    zh: ({ stated, path }) => `\`${path}\` 中所指的代码里有等于 \`${stated}\` 的数。`,
  },
  'value-bound': {
    en: ({ name, path, tie }) => `\`${name}\` gets its value in \`${path}\`, ${TIES[tie].en}.`,
    zh: ({ name, path, tie }) => `\`${name}\` 的值来自 \`${path}\`（${TIES[tie].zh}）。`,
  },
  'value-through': {
    en: ({ name }) => `The value comes from \`${name}\`.`,
    zh: ({ name }) => `该值来自 \`${name}\`。`,
  },
  'value-unread': {
    en: ({ name }) => `No constant value or default of \`${name}\` was found to compare this with.`,
    zh: ({ name }) => `没有找到 \`${name}\` 可供比较的常量值或默认值。`,
  },
  'value-untied': {
    en: () => 'The sentence names no setting and cites no lines that hold this value.',
    zh: () => '句中没有点名配置项，也没有引用给出该值的代码行。',
  },
  'count-agrees': {
    en: ({ name, counted, count }) => `\`${name}\` has ${counting(count, counted)}.`,
    zh: ({ name, counted, count }) => `\`${name}\` 有 ${count} 个${COUNTED_ZH[counted]}。`,
  },
  'count-uncertain': {
    en: ({ name, counted, count }) =>
      `\`${name}\` declares ${counting(count, counted)}, but the sentence may count only some, or others that cannot be listed.`,
    zh: ({ name, counted, count }) =>
      `\`${name}\` 声明了 ${count} 个${COUNTED_ZH[counted]}，但本句可能只数了一部分，或包含无法列出的。`,
  },
  'count-unread': {
    en: ({ name }) => `No declaration of \`${name}\` was found whose members can be counted.`,
    zh: ({ name }) => `没有找到 \`${name}\` 可以清点成员的声明。`,
  },
  'choices-agree': {
    en: ({ name }) => `\`${name}\` can take each of these values.`,
    zh: ({ name }) => `这些都是 \`${name}\` 的合法取值。`,
  },
  'choices-unread': {
    en: ({ name }) => `No union or enum of \`${name}\` was found that settles these values.`,
    zh: ({ name }) => `没有找到能确定这些取值的 \`${name}\` 联合类型或枚举。`,
  },
  'test-count-agrees': {
    en: ({ paths, count }) => `${have(paths)} ${counting(count, 'tests')}.`,
    zh: ({ paths, count }) => `${listedZh(paths)} 共有 ${count} 个用例。`,
  },
  'test-count-parametrised': {
    en: ({ paths, count }) =>
      `${have(paths)} ${counting(count, 'tests')} as written, but only a run would tell how many cases the parametrised ones make.`,
    zh: ({ paths, count }) => `${listedZh(paths)} 写有 ${count} 个测试，但其中参数化测试的用例数只有运行后才能确定。`,
  },
  'test-count-unread': {
    en: ({ paths }) => `No tests were recognised in ${listed(paths)}.`,
    zh: ({ paths }) => `在 ${listedZh(paths)} 中没有识别出测试。`,
  },
  'line-count-agrees': {
    en: ({ paths, count }) => `${have(paths)} ${counting(count, 'lines')}.`,
    zh: ({ paths, count }) => `${listedZh(paths)} 共 ${count} 行。`,
  },
};
