import type { DiagramProblem, DrawnStep } from '../../model/messages/diagrams.js';
import type { ProblemWording } from './catalogue.js';

const plain = (text: string): string => text.replaceAll('`', "'");
const code = (text: string): string => `\`${plain(text)}\``;
export const quoted = (label: string): string => `“${plain(label)}”`;
const en = (step: DrawnStep): string => `${quoted(step.label)} (${code(step.code)})`;
const zh = (step: DrawnStep): string => `${quoted(step.label)}（${code(step.code)}）`;
const waiver = (setting: string, reason: string): string => code(`%% crossreview: omit=${setting} -- ${reason}`);

export const diagramProblems: ProblemWording<DiagramProblem> = {
  'diagram-syntax': {
    en: ({ cause }) => ({
      message: `Mermaid cannot parse this diagram: ${cause}`,
      impact: 'Readers see an error in place of the picture, and nothing in it could be checked.',
      fix: 'Mend the syntax here. A label that holds brackets or other punctuation needs double quotes.',
    }),
    zh: ({ cause }) => ({
      message: `Mermaid 无法解析这张图：${cause}`,
      impact: '读者看到的是报错而不是图，图中内容也无法核对。',
      fix: '修正此处的语法。含括号等标点的标签需要加双引号。',
    }),
  },
  'diagram-comment-unread': {
    en: ({ comment }) => ({
      message: `The comment ${code(comment)} is not understood.`,
      impact: 'It ties and waives nothing.',
      fix: 'Write `symbol=NAME`, `node=ID symbol=NAME` with the id of a node, or `omit=SETTING -- reason`.',
    }),
    zh: ({ comment }) => ({
      message: `无法理解注释 ${code(comment)}。`,
      impact: '这条注释没有绑定或豁免任何内容。',
      fix: '写成 `symbol=名称`、`node=节点id symbol=名称` 或 `omit=配置项 -- 理由`。',
    }),
  },
  'diagram-comment-untied': {
    en: ({ symbol }) => ({
      message: `The comment ties the diagram to ${code(symbol)}, but the source has no such function.`,
      impact: 'The diagram is not held against the code that its author meant.',
      fix: 'Give the function’s present name, or remove the comment.',
    }),
    zh: ({ symbol }) => ({
      message: `注释把图绑定到 ${code(symbol)}，但源码中没有这个函数。`,
      impact: '这张图没有与作者所指的代码核对。',
      fix: '改为函数现在的名字，或删除这条注释。',
    }),
  },
  'diagram-inheritance-reversed': {
    en: ({ subtype, supertype }) => ({
      message: `The arrow is reversed: in the source ${code(subtype)} extends ${code(supertype)}.`,
      impact: 'Readers take the subtype for the base.',
      fix: `Write ${code(`${supertype} <|-- ${subtype}`)}.`,
    }),
    zh: ({ subtype, supertype }) => ({
      message: `箭头画反了：源码中是 ${code(subtype)} 继承 ${code(supertype)}。`,
      impact: '读者会把子类型当成基类型。',
      fix: `改为 ${code(`${supertype} <|-- ${subtype}`)}。`,
    }),
  },
  'diagram-order': {
    en: ({ routine, drawnFirst, drawnSecond }) => ({
      message: `The diagram draws ${en(drawnSecond)} after ${en(drawnFirst)}, but ${code(routine)} runs it before.`,
      impact: 'Readers expect the one step to see what the other has done, when it has not yet run.',
      fix: `Draw ${quoted(drawnSecond.label)} before ${quoted(drawnFirst.label)}.`,
    }),
    zh: ({ routine, drawnFirst, drawnSecond }) => ({
      message: `图把${zh(drawnSecond)}画在${zh(drawnFirst)}之后，但 ${code(routine)} 先执行的是它。`,
      impact: '读者会以为这一步能看到另一步的结果，实际上那一步还没有执行。',
      fix: `把${quoted(drawnSecond.label)}画到${quoted(drawnFirst.label)}之前。`,
    }),
  },
  'diagram-outside-loop': {
    en: ({ routine, step }) => ({
      message: `The diagram draws ${en(step)} outside the loop, but ${code(routine)} runs it inside.`,
      impact: 'Readers take it to happen once, when it happens on each pass.',
      fix: `Move ${quoted(step.label)} into the loop.`,
    }),
    zh: ({ routine, step }) => ({
      message: `图把${zh(step)}画在循环之外，但 ${code(routine)} 在循环内执行它。`,
      impact: '读者会以为它只发生一次，实际上每一轮都会发生。',
      fix: `把${quoted(step.label)}移到循环内。`,
    }),
  },
  'diagram-skips-step': {
    en: ({ routine, skipped, reached }) => ({
      message: `The diagram reaches ${quoted(reached.label)} without ${en(skipped)}, but ${code(routine)} always runs that first.`,
      impact: 'Readers take the step to be left out on this path.',
      fix: `Lead this path through ${quoted(skipped.label)}, or fork after it.`,
    }),
    zh: ({ routine, skipped, reached }) => ({
      message: `图中有一条路径不经过${zh(skipped)}就到达${quoted(reached.label)}，但 ${code(routine)} 总是先执行这一步。`,
      impact: '读者会以为这条路径上不执行该步骤。',
      fix: `让这条路径经过${quoted(skipped.label)}，或把分叉画在它之后。`,
    }),
  },
  'diagram-omits-setting': {
    en: ({ routine, setting, condition, behind }) => ({
      message: `The diagram omits the branch on ${code(setting)}: ${code(routine)} tests ${code(condition)}, and only one way leads to ${quoted(behind)}.`,
      impact: 'Read alone, the diagram says that this path is taken whatever the setting.',
      fix: `Draw the branch on ${code(setting)} and where it ends, or waive it with ${waiver(setting, 'reason')}.`,
    }),
    zh: ({ routine, setting, condition, behind }) => ({
      message: `图遗漏了配置 ${code(setting)} 的分支：${code(routine)} 先判断 ${code(condition)}，只有其中一路会走到${quoted(behind)}。`,
      impact: '单看这张图，会以为无论怎样配置都走这条路径。',
      fix: `补上 ${code(setting)} 的判断及其去向，或用 ${waiver(setting, '理由')} 豁免。`,
    }),
  },
  'diagram-omits-give-up': {
    en: ({ routine, limit, condition }) => ({
      message: `The diagram draws no end to the retries, but ${code(routine)} tests ${code(condition)} and gives up.`,
      impact: 'Readers expect it to recover by itself, however long the failure lasts.',
      fix: `Draw the exit that is taken when ${code(limit)} is spent, or waive it with ${waiver(limit, 'reason')}.`,
    }),
    zh: ({ routine, limit, condition }) => ({
      message: `图中的重试没有尽头，但 ${code(routine)} 会判断 ${code(condition)} 并放弃。`,
      impact: '读者会以为无论故障持续多久都能自行恢复。',
      fix: `补上 ${code(limit)} 耗尽后的出口，或用 ${waiver(limit, '理由')} 豁免。`,
    }),
  },
  'diagram-failure-escapes': {
    en: ({ routine, step, outcome }) => ({
      message: `The diagram leads a failure of ${en(step)} to ${quoted(outcome)}, but no handler in ${code(routine)} stops it: the error reaches the caller.`,
      impact: 'Readers count on a fallback that does not exist, and leave the error unhandled.',
      fix: 'Draw the error as thrown to the caller.',
    }),
    zh: ({ routine, step, outcome }) => ({
      message: `图中${zh(step)}失败后走向${quoted(outcome)}，但 ${code(routine)} 没有拦下这个错误，它会抛给调用方。`,
      impact: '读者会依赖一个并不存在的兜底，而不去处理这个错误。',
      fix: '把这条错误路径画成向调用方抛出。',
    }),
  },
  'diagram-failure-absorbed': {
    en: ({ routine, step, outcome }) => ({
      message: `The diagram leads a failure of ${en(step)} to ${quoted(outcome)}, but ${code(routine)} catches it and carries on.`,
      impact: 'Readers expect to be told of a failure that never reaches them.',
      fix: 'Draw the error as caught, and the path as going on.',
    }),
    zh: ({ routine, step, outcome }) => ({
      message: `图中${zh(step)}失败后走向${quoted(outcome)}，但 ${code(routine)} 会捕获错误并继续执行。`,
      impact: '读者会以为调用方能得知失败，实际上错误不会传出。',
      fix: '把这条错误路径画成捕获后继续。',
    }),
  },
  'diagram-reply-never-returned': {
    en: ({ routine, reply }) => ({
      message: `The diagram replies with ${quoted(reply)}, but ${code(routine)} returns nothing.`,
      impact: 'Code written from the diagram would use a value that it never gets.',
      fix: 'Remove the reply, or draw where the value really comes from.',
    }),
    zh: ({ routine, reply }) => ({
      message: `图中返回了${quoted(reply)}，但 ${code(routine)} 没有返回值。`,
      impact: '照图写代码会用到一个拿不到的值。',
      fix: '删除这条返回消息，或画出该值真正的来源。',
    }),
  },
  'diagram-event-of-another': {
    en: ({ sender, event, path }) => ({
      message: `The diagram has ${code(sender)} send ${code(event)}, but its code never does: ${code(path)} sends it.`,
      impact: `Readers expect the event from any use of ${code(sender)}, and look for it in the wrong place.`,
      fix: `Draw the message from the participant that ${code(path)} belongs to.`,
    }),
    zh: ({ sender, event, path }) => ({
      message: `图中由 ${code(sender)} 发出 ${code(event)}，但它的代码从不发出该事件；发出它的是 ${code(path)}。`,
      impact: `读者会以为只要用到 ${code(sender)} 就有这个事件，并到错误的位置去找。`,
      fix: `把这条消息改为由 ${code(path)} 所属的参与者发出。`,
    }),
  },
  'diagram-receiver-unknown': {
    en: ({ sender, receiver }) => ({
      message: `The diagram has ${code(sender)} send a message to ${code(receiver)}, but its code never refers to that class.`,
      impact: 'Readers look for a dependency that does not exist.',
      fix: `Draw what ${code(sender)} really calls.`,
    }),
    zh: ({ sender, receiver }) => ({
      message: `图中 ${code(sender)} 向 ${code(receiver)} 发消息，但它的代码从未用到这个类。`,
      impact: '读者会去找一个并不存在的依赖。',
      fix: `改画 ${code(sender)} 实际调用的对象。`,
    }),
  },
  'diagram-transition-guarded': {
    en: ({ from, to, conditions }) => ({
      message: `The state never goes from ${code(from)} to ${code(to)}: wherever it is set to ${code(to)}, ${conditions.map(code).join(' or ')} rules out ${code(from)}.`,
      impact: 'Readers wait for a change of state that never comes.',
      fix: 'Remove the transition, or start it at a state that the test admits.',
    }),
    zh: ({ from, to, conditions }) => ({
      message: `状态不会从 ${code(from)} 变为 ${code(to)}：每处设为 ${code(to)} 的代码之前，${conditions.map(code).join(' 或 ')} 都排除了 ${code(from)}。`,
      impact: '读者会等待一次不会发生的状态迁移。',
      fix: '删除这条迁移，或改为从判断允许的状态出发。',
    }),
  },
  'diagram-state-is-final': {
    en: ({ from, to, condition, field }) => ({
      message: `The state never goes from ${code(from)} to ${code(to)}: ${code(from)} holds once ${code(condition)}, and nothing sets ${code(field)} back.`,
      impact: 'Readers expect to use again an object that is finished for good.',
      fix: `Remove the transition, and draw ${code(from)} as final.`,
    }),
    zh: ({ from, to, condition, field }) => ({
      message: `状态不会从 ${code(from)} 变为 ${code(to)}：${code(condition)} 成立后即为 ${code(from)}，而没有代码会把 ${code(field)} 改回去。`,
      impact: '读者会以为一个已经终结的对象还能再用。',
      fix: `删除这条迁移，把 ${code(from)} 画成终态。`,
    }),
  },
};
