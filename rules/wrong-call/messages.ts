import type { CallVerb } from '../../src/model/claims/behaviour.js';
import { note, problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import { DO, DO_ZH } from '../common/behaviour/messages.js';

const WRONG_PATH = 'Readers will trace a path that the code does not take.';

const WRONG_PATH_ZH = '读者会沿着一条代码并不会走的路径去理解和排查。';

/** `elsewhere` is a function that does call it. */
export const callMissing = problem<{ routine: string; verb: CallVerb; target: string; elsewhere: string }>(
  'call-missing',
  {
    en: ({ routine, verb, target, elsewhere }) => ({
      message: `${code(routine)} does not ${DO[verb]} ${code(target)}, itself or through its helpers; ${code(elsewhere)} does.`,
      impact: WRONG_PATH,
      fix: `Say that ${code(elsewhere)} ${verb} ${code(target)}, or describe what ${code(routine)} really does.`,
    }),
    zh: ({ routine, verb, target, elsewhere }) => ({
      message: `${code(routine)} 及其辅助函数都没有${DO_ZH[verb]} ${code(target)}；${DO_ZH[verb]}它的是 ${code(elsewhere)}。`,
      impact: WRONG_PATH_ZH,
      fix: `改为由 ${code(elsewhere)} ${DO_ZH[verb]} ${code(target)}，或写出 ${code(routine)} 实际做的事。`,
    }),
  },
);

export const callNotAwaited = problem<{ routine: string; target: string }>('call-not-awaited', {
  en: ({ routine, target }) => ({
    message: `${code(routine)} starts ${code(target)} but does not wait for it.`,
    impact: `Readers will assume that ${code(target)} has finished when ${code(routine)} goes on.`,
    fix: `Say that ${code(target)} is started and left running.`,
  }),
  zh: ({ routine, target }) => ({
    message: `${code(routine)} 发起了 ${code(target)}，但并不等待它完成。`,
    impact: `读者会以为 ${code(routine)} 继续执行时 ${code(target)} 已经结束。`,
    fix: `写明 ${code(target)} 只是被发起，不会被等待。`,
  }),
});

export const callDenied = problem<{ routine: string; verb: CallVerb; target: string }>('call-denied', {
  en: ({ routine, verb, target }) => ({
    message: `${code(routine)} does ${DO[verb]} ${code(target)}.`,
    impact: 'Readers will rule out something that happens.',
    fix: `Drop the denial, or say when ${code(target)} is skipped.`,
  }),
  zh: ({ routine, verb, target }) => ({
    message: `${code(routine)} 实际会${DO_ZH[verb]} ${code(target)}。`,
    impact: '读者会排除一件实际会发生的事。',
    fix: `删去这个否定，或写明何时会跳过 ${code(target)}。`,
  }),
});

export const callAbsent = note<{ routine: string; verb: CallVerb; target: string }>('call-absent', {
  en: ({ routine, verb, target }) => `Neither ${code(routine)} nor its helpers ${DO[verb]} ${code(target)}.`,
  zh: ({ routine, verb, target }) => `${code(routine)} 及其辅助函数都没有${DO_ZH[verb]} ${code(target)}。`,
});

export const callsNotFollowed = note('calls-not-followed', {
  en: () => 'What lies behind the calls that cannot be followed.',
  zh: () => '无法追踪的调用背后的代码。',
});

export const callArguments = note('call-arguments', {
  en: () => 'The arguments, which are not written as in the code.',
  zh: () => '参数：文中的写法与代码不同。',
});
