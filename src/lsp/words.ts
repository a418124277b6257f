import type { Language } from '../model/message.js';

const en = {
  ignore: (reason: string) => `Ignore this finding: ${reason}`,
  ownReason: 'Ignore this finding, and type the reason',
  reasons: ['it is not about this source', 'it is simplified on purpose'],
};

const zh: typeof en = {
  ignore: (reason) => `忽略此问题：${reason}`,
  ownReason: '忽略此问题，并自行填写理由',
  reasons: ['与本源码无关', '有意简化'],
};

export const WORDS: Record<Language, typeof en> = { en, zh };
