import type { BehaviourNote, BehaviourProblem } from '../../model/messages/behaviour.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

const DO = { calls: 'call', awaits: 'await', emits: 'emit', runs: 'run', uses: 'use' };
const DO_ZH = { calls: '调用', awaits: '等待', emits: '发出', runs: '执行', uses: '使用' };
const EFFECT = {
  'reads-file': ['read a file', '读取文件'],
  'writes-file': ['write a file', '写入文件'],
  'starts-process': ['start a process', '启动进程'],
  'uses-network': ['use the network', '访问网络'],
};

const code = (text: string): string => `\`${text.replaceAll('`', "'")}\``;
const codes = (texts: string[], separator: string): string => texts.map(code).join(separator);

const WRONG_PATH = 'Readers will trace a path that the code does not take.';
const WRONG_PATH_ZH = '读者会沿着一条代码并不会走的路径去理解和排查。';
const MISSED_FAILURE = 'Callers will take a normal return for success, and never learn of the failure.';
const MISSED_FAILURE_ZH = '调用方会把正常返回当作成功，无从得知操作已经失败。';
const UNEXPECTED_FAILURE = 'Callers who trust this will not handle an exception that does reach them.';
const UNEXPECTED_FAILURE_ZH = '相信这句话的调用方不会处理实际会到达的异常。';

export const behaviourProblems: ProblemWording<BehaviourProblem> = {
  'call-missing': {
    en: ({ routine, verb, target, elsewhere }) => ({
      message: `${code(routine)} does not ${DO[verb]} ${code(target)}, itself or through its helpers${elsewhere ? `; ${code(elsewhere)} does` : ''}.`,
      impact: WRONG_PATH,
      fix: elsewhere
        ? `Say that ${code(elsewhere)} ${verb} ${code(target)}, or describe what ${code(routine)} really does.`
        : `Describe what ${code(routine)} really does, as its outline shows.`,
    }),
    zh: ({ routine, verb, target, elsewhere }) => ({
      message: `${code(routine)} 及其辅助函数都没有${DO_ZH[verb]} ${code(target)}${elsewhere ? `；${DO_ZH[verb]}它的是 ${code(elsewhere)}` : ''}。`,
      impact: WRONG_PATH_ZH,
      fix: elsewhere
        ? `改为由 ${code(elsewhere)} ${DO_ZH[verb]} ${code(target)}，或写出 ${code(routine)} 实际做的事。`
        : `对照函数提纲，写出 ${code(routine)} 实际做的事。`,
    }),
  },
  'call-not-awaited': {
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
  },
  'call-denied': {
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
  },
  'call-not-always': {
    en: ({ routine, verb, target, guard }) => ({
      message: `${code(routine)} does not always ${DO[verb]} ${code(target)}: that depends on ${code(guard)}.`,
      impact: 'Readers will count on a step that can be skipped.',
      fix: `Drop "always" and give the condition, ${code(guard)}.`,
    }),
    zh: ({ routine, verb, target, guard }) => ({
      message: `${code(routine)} 并不总是${DO_ZH[verb]} ${code(target)}，这取决于 ${code(guard)}。`,
      impact: '读者会依赖一个可能被跳过的步骤。',
      fix: `去掉“总是”，补上条件 ${code(guard)}。`,
    }),
  },
  'call-unconditional': {
    en: ({ routine, verb, target }) => ({
      message: `${code(routine)} ${verb} ${code(target)} under no condition at all.`,
      impact: 'Readers will think that they can turn off a step that always runs.',
      fix: 'Drop the condition, or name the code that really tests it.',
    }),
    zh: ({ routine, verb, target }) => ({
      message: `${code(routine)} 无条件地${DO_ZH[verb]} ${code(target)}。`,
      impact: '读者会以为可以关掉一个总会执行的步骤。',
      fix: '删去这个条件，或指出真正做判断的代码。',
    }),
  },
  'calls-reversed': {
    en: ({ routine, first, second }) => ({
      message: `In ${code(routine)}, ${code(first)} comes before ${code(second)}, not after it.`,
      impact: 'Readers will be wrong about what has already happened at each step.',
      fix: `Put ${code(first)} before ${code(second)}.`,
    }),
    zh: ({ routine, first, second }) => ({
      message: `在 ${code(routine)} 中，${code(first)} 先于 ${code(second)}，与文中顺序相反。`,
      impact: '读者会误判每一步执行时哪些事已经发生。',
      fix: `把 ${code(first)} 写在 ${code(second)} 之前。`,
    }),
  },
  'failure-swallowed': {
    en: ({ routine, holder, logs }) => ({
      message: `${code(routine)} does not pass the failure on: ${holder ? code(holder) : 'it'} catches it${logs ? ', logs it' : ''} and carries on.`,
      impact: MISSED_FAILURE,
      fix: `Say that the failure is ${logs ? 'only logged' : 'swallowed'} and that ${code(routine)} returns normally.`,
    }),
    zh: ({ routine, holder, logs }) => ({
      message: `${code(routine)} 不会把失败传给调用方：${holder ? `${code(holder)} ` : '它'}捕获异常后${logs ? '只记录日志，随即' : ''}继续执行。`,
      impact: MISSED_FAILURE_ZH,
      fix: `改为：失败${logs ? '只记入日志' : '会被吞掉'}，${code(routine)} 仍正常返回。`,
    }),
  },
  'failure-not-thrown': {
    en: ({ routine, logs }) => ({
      message: logs
        ? `${code(routine)} only logs in this case, and does not throw.`
        : `Neither ${code(routine)} nor its helpers throw.`,
      impact: MISSED_FAILURE,
      fix: `Say what ${code(routine)} does instead${logs ? ': it logs and returns normally' : ''}.`,
    }),
    zh: ({ routine, logs }) => ({
      message: logs ? `${code(routine)} 在这种情况下只记录日志，并不抛错。` : `${code(routine)} 及其辅助函数都不抛错。`,
      impact: MISSED_FAILURE_ZH,
      fix: `写出 ${code(routine)} 的实际做法${logs ? '：记录日志后正常返回' : ''}。`,
    }),
  },
  'failure-other-error': {
    en: ({ routine, error, thrown }) => ({
      message: `${code(routine)} throws ${codes(thrown, ', ')}, not ${code(error)}.`,
      impact: `A handler written for ${code(error)} will miss it.`,
      fix: `Name ${codes(thrown, ' or ')}.`,
    }),
    zh: ({ routine, error, thrown }) => ({
      message: `${code(routine)} 抛出的是 ${codes(thrown, '、')}，不是 ${code(error)}。`,
      impact: `按 ${code(error)} 写的处理代码接不住它。`,
      fix: `改为 ${codes(thrown, ' 或 ')}。`,
    }),
  },
  'failure-thrown': {
    en: ({ routine, thrown }) => ({
      message: `${code(routine)} can throw: nothing catches ${code(thrown)}.`,
      impact: UNEXPECTED_FAILURE,
      fix: 'Say when it throws.',
    }),
    zh: ({ routine, thrown }) => ({
      message: `${code(routine)} 会抛错：${code(thrown)} 没有被捕获。`,
      impact: UNEXPECTED_FAILURE_ZH,
      fix: '写明它在什么情况下抛错。',
    }),
  },
  'failure-rethrown': {
    en: ({ routine }) => ({
      message: `${code(routine)} catches the failure and throws again.`,
      impact: UNEXPECTED_FAILURE,
      fix: 'Say that the failure reaches the caller.',
    }),
    zh: ({ routine }) => ({
      message: `${code(routine)} 捕获异常后会再次抛出。`,
      impact: UNEXPECTED_FAILURE_ZH,
      fix: '写明失败会传给调用方。',
    }),
  },
  'failure-uncaught': {
    en: ({ routine }) => ({
      message: `No handler in ${code(routine)} or its helpers catches the failure.`,
      impact: UNEXPECTED_FAILURE,
      fix: 'Say that the failure reaches the caller, or name the function that catches it.',
    }),
    zh: ({ routine }) => ({
      message: `${code(routine)} 及其辅助函数都没有捕获这个失败。`,
      impact: UNEXPECTED_FAILURE_ZH,
      fix: '写明失败会传给调用方，或指出真正捕获它的函数。',
    }),
  },
  'failure-type-uncaught': {
    en: ({ routine, error, caught }) => ({
      message: `The handler in ${code(routine)} catches ${codes(caught, ', ')}, which does not include ${code(error)}.`,
      impact: `Readers will expect the handler's work to be done on ${code(error)}, and it is skipped.`,
      fix: `Say that ${code(error)} passes through, or point to the handler that catches it.`,
    }),
    zh: ({ routine, error, caught }) => ({
      message: `${code(routine)} 的这个处理分支捕获的是 ${codes(caught, '、')}，不包括 ${code(error)}。`,
      impact: `读者会以为发生 ${code(error)} 时该分支会执行，实际会被跳过。`,
      fix: `写明 ${code(error)} 会直接穿过，或指向真正捕获它的位置。`,
    }),
  },
  'function-empty': {
    en: ({ routine, action }) => ({
      message: `${code(routine)} has an empty body, so "${action}" does not happen.`,
      impact: 'Readers will rely on work that is not done.',
      fix: 'Say that it does nothing at this snapshot, or name the code that does the work.',
    }),
    zh: ({ routine, action }) => ({
      message: `${code(routine)} 的函数体是空的，并不会“${action}”。`,
      impact: '读者会依赖一项实际没有执行的工作。',
      fix: '写明它在此快照中是空实现，或指出真正做这件事的代码。',
    }),
  },
  'function-lacks-effect': {
    en: ({ routine, effect }) => ({
      message: `${code(routine)} only works on values in memory: it calls nothing that could ${EFFECT[effect][0]}.`,
      impact: 'Readers will rely on work that is not done.',
      fix: `Describe what ${code(routine)} really does, as its outline shows.`,
    }),
    zh: ({ routine, effect }) => ({
      message: `${code(routine)} 只处理内存中的值，没有任何能${EFFECT[effect][1]}的调用。`,
      impact: '读者会依赖一项实际没有执行的工作。',
      fix: `对照函数提纲，写出 ${code(routine)} 实际做的事。`,
    }),
  },
};

const HANDLING = {
  rethrows: ['throws again', '再次抛出'],
  mixed: ['throws again on some paths', '在部分路径上再次抛出'],
  absorbs: ['carries on', '继续执行'],
};
const TIED_BY = {
  pin: ['A comment ties this text to', '注释把这段文字关联到'],
  subject: ['The sentence says this of', '句子的主语是'],
  earlier: ['The words before it speak of', '前文所说的是'],
  citation: ['The cited lines lie in', '所引的行位于'],
  nearby: ['The text around it points to', '上下文指向'],
  handler: ['The function that the text names hands this work to', '文中所说的函数把这项工作交给'],
  factory: ['What the text names is made by', '文中所说的对象来自'],
  implementation: ['The implementation that this section is about is', '本节所讲的实现是'],
};
const HANDLED = {
  catches: ['catches', '会捕获'],
  'also-logs': ['catches and logs', '会捕获并记录'],
  swallows: ['catches and swallows', '会捕获并吞掉'],
  logs: ['catches and only logs', '只在日志中记录捕获到的'],
  returns: ['returns a value in place of', '以返回值代替'],
  'does-not-throw': ['does not pass on', '不会向外抛出'],
  'never-throws': ['lets no `throw` of its own reach its caller, and catches', '没有会到达调用方的 `throw`，且会捕获'],
};
const FREQUENCY = {
  always: [' on every path', '在每条路径上都'],
  'only-when': [' only under that condition', '只在该条件下'],
};

export const behaviourNotes: NoteWording<BehaviourNote> = {
  'hop-function': {
    en: ({ routine }) => `The body of ${code(routine)}.`,
    zh: ({ routine }) => `${code(routine)} 的函数体。`,
  },
  'hop-call': {
    en: ({ routine, callee }) => `${code(routine)} calls ${code(callee)}.`,
    zh: ({ routine, callee }) => `${code(routine)} 调用 ${code(callee)}。`,
  },
  'hop-step': {
    en: ({ routine, step }) => `${code(routine)} reaches ${code(step)}.`,
    zh: ({ routine, step }) => `${code(routine)} 执行到 ${code(step)}。`,
  },
  'hop-guard': {
    en: ({ routine, guard }) => `${code(routine)} tests ${code(guard)}.`,
    zh: ({ routine, guard }) => `${code(routine)} 判断 ${code(guard)}。`,
  },
  'hop-handler': {
    en: ({ routine, handling, logs }) =>
      `${code(routine)} catches it${logs ? ', logs it' : ''} and ${HANDLING[handling][0]}.`,
    zh: ({ routine, handling, logs }) =>
      `${code(routine)} 捕获异常，${logs ? '记录日志，' : ''}然后${HANDLING[handling][1]}。`,
  },
  'behaviour-of': {
    en: ({ routine, path, by }) => `${TIED_BY[by][0]} ${code(routine)} in ${code(path)}.`,
    zh: ({ routine, path, by }) => `${TIED_BY[by][1]} ${code(path)} 中的 ${code(routine)}。`,
  },
  'call-found': {
    en: ({ routine, verb, target, through, frequency }) =>
      `${code(routine)} ${verb} ${code(target)}${through ? ` through ${code(through)}` : ''}${frequency ? FREQUENCY[frequency][0] : ''}.`,
    zh: ({ routine, verb, target, through, frequency }) =>
      `${code(routine)} ${frequency ? FREQUENCY[frequency][1] : ''}${through ? `经由 ${code(through)} ` : ''}${DO_ZH[verb]} ${code(target)}。`,
  },
  'call-absent': {
    en: ({ routine, verb, target }) => `Neither ${code(routine)} nor its helpers ${DO[verb]} ${code(target)}.`,
    zh: ({ routine, verb, target }) => `${code(routine)} 及其辅助函数都没有${DO_ZH[verb]} ${code(target)}。`,
  },
  'calls-in-order': {
    en: ({ routine, steps }) => `In ${code(routine)} the order is ${codes(steps, ' → ')}.`,
    zh: ({ routine, steps }) => `${code(routine)} 中的顺序是 ${codes(steps, ' → ')}。`,
  },
  'value-returned': {
    en: ({ routine, value }) => `${code(routine)} can return ${value ? code(value) : 'an error'}.`,
    zh: ({ routine, value }) => `${code(routine)} 可以返回${value ? ` ${code(value)}` : '错误'}。`,
  },
  'failure-leaves': {
    en: ({ routine, thrown }) => `${thrown ? code(thrown) : 'The failure'} reaches the caller of ${code(routine)}.`,
    zh: ({ routine, thrown }) => `${thrown ? `${code(thrown)} ` : '失败'}会传到 ${code(routine)} 的调用方。`,
  },
  'failure-handled': {
    en: ({ routine, how, error }) => `${code(routine)} ${HANDLED[how][0]} ${error ? code(error) : 'the failure'}.`,
    zh: ({ routine, how, error }) => `${code(routine)} ${HANDLED[how][1]}${error ? ` ${code(error)}` : '异常'}。`,
  },
  'behaviour-untied': {
    en: ({ name }) =>
      name
        ? `${code(name)} is no function whose body can be found.`
        : 'The text names or cites no function that does this.',
    zh: ({ name }) => (name ? `找不到 ${code(name)} 对应的函数体。` : '文中没有指明或引用做这件事的函数。'),
  },
  'behaviour-errors-are-values': {
    en: ({ language }) =>
      `Errors in ${code(language)} files are values, and are not followed, so where a failure ends was not checked.`,
    zh: ({ language }) => `${code(language)} 文件以返回值传递错误，工具不跟踪这些值，因此没有核对失败的去向。`,
  },
  'call-not-seen': {
    en: ({ routine, target }) =>
      `${code(target)} was not found in ${code(routine)}; it may lie behind a call that cannot be followed.`,
    zh: ({ routine, target }) => `在 ${code(routine)} 中没有找到 ${code(target)}，它可能位于无法跟踪的调用之后。`,
  },
  'call-frequency-unclear': {
    en: ({ routine, target }) =>
      `${code(routine)} reaches ${code(target)} on some paths; compare their conditions with the text.`,
    zh: ({ routine, target }) => `${code(routine)} 只在部分路径上到达 ${code(target)}，请对照这些路径的条件与原文。`,
  },
  'order-unclear': {
    en: ({ routine }) => `These steps have no fixed order in ${code(routine)}.`,
    zh: ({ routine }) => `这些步骤在 ${code(routine)} 中没有固定的先后。`,
  },
  'failure-unclear': {
    en: ({ routine }) => `The outline of ${code(routine)} does not settle what becomes of this failure.`,
    zh: ({ routine }) => `仅凭 ${code(routine)} 的提纲无法确定这个失败的去向。`,
  },
  'failure-chain-ends': {
    en: ({ routine, callee }) => `In ${code(routine)} it depends on ${code(callee)}, whose code cannot be followed.`,
    zh: ({ routine, callee }) => `在 ${code(routine)} 中这取决于 ${code(callee)}，而它的实现无法继续跟踪。`,
  },
  'behaviour-loosely-tied': {
    en: ({ routine }) => `It does not hold of ${code(routine)}, but the text may mean another function.`,
    zh: ({ routine }) => `这对 ${code(routine)} 不成立，但原文说的可能是别的函数。`,
  },
  'behaviour-part': {
    en: ({ condition, rest }) =>
      condition
        ? `The condition, "${condition}"${rest ? ', and the rest of the sentence' : ''}.`
        : 'The rest of the sentence.',
    zh: ({ condition, rest }) =>
      condition ? `条件“${condition}”${rest ? '，以及句子的其余部分' : ''}。` : '句子的其余部分。',
  },
  'behaviour-implementation-differs': {
    en: ({ implementation }) =>
      `Whether every implementation fails in this way: ${code(implementation)} swallows the failure.`,
    zh: ({ implementation }) => `是否每个实现都会这样失败：${code(implementation)} 会吞掉失败。`,
  },
};
