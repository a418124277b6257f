import { note, problem } from '../../src/model/message.js';
import type { FileSize } from '../common/values/messages.js';
import { counting, have, listed, listedZh } from '../common/values/messages.js';

export const testCountDiffers = problem<FileSize>('test-count-differs', {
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
});

export const testCountAgrees = note<{ paths: string[]; count: number }>('test-count-agrees', {
  en: ({ paths, count }) => `${have(paths)} ${counting(count, 'tests')}.`,
  zh: ({ paths, count }) => `${listedZh(paths)} 共有 ${count} 个用例。`,
});

export const testCountParametrised = note<{ paths: string[]; count: number }>('test-count-parametrised', {
  en: ({ paths, count }) =>
    `${have(paths)} ${counting(count, 'tests')} as written, but only a run would tell how many cases the parametrised ones make.`,
  zh: ({ paths, count }) => `${listedZh(paths)} 写有 ${count} 个测试，但其中参数化测试的用例数只有运行后才能确定。`,
});

export const testCountUnread = note<{ paths: string[] }>('test-count-unread', {
  en: ({ paths }) => `No tests were recognised in ${listed(paths)}.`,
  zh: ({ paths }) => `在 ${listedZh(paths)} 中没有识别出测试。`,
});
