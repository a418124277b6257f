import { shortRef } from '../../model/commit.js';
import type { Misfit, Missing, NameProblem } from '../../model/messages/names.js';
import type { ProblemWording } from './catalogue.js';

/** For each kind of name: what it is called, and what a reader who trusts it comes to. */
const KINDS: Record<Missing['what'], { en: [string, string]; zh: [string, string] }> = {
  name: {
    en: ['name', 'A reader who searches for it or uses it will find nothing.'],
    zh: ['名称', '读者按此名称搜索或使用，将一无所获。'],
  },
  member: {
    en: ['member', 'Code written from this will not compile, or will fail when it runs.'],
    zh: ['成员', '照此写出的代码无法通过编译，或在运行时出错。'],
  },
  event: { en: ['event', 'A listener for it will never be called.'], zh: ['事件', '监听该事件的代码永远不会被触发。'] },
  tool: {
    en: ['tool', 'A call or a rule that names this tool will match nothing.'],
    zh: ['工具', '按此工具名写的调用或规则不会匹配任何工具。'],
  },
  string: {
    en: ['string', 'Code that sends it or waits for it will match nothing.'],
    zh: ['字符串', '发送或等待该字符串的代码不会得到匹配。'],
  },
  prefix: {
    en: ['name that begins with', 'A filter on this prefix will match nothing.'],
    zh: ['名称前缀', '按此前缀过滤不会得到任何结果。'],
  },
  option: {
    en: ['setting', 'A config that sets it will be refused or silently ignored.'],
    zh: ['配置项', '写了该配置项的配置会被拒绝，或被悄悄忽略。'],
  },
  variable: {
    en: ['environment variable', 'Setting it will have no effect.'],
    zh: ['环境变量', '设置该变量不会有任何效果。'],
  },
  flag: { en: ['flag', 'The command will refuse it or ignore it.'], zh: ['命令行参数', '命令会拒绝或忽略该参数。'] },
};

function misfitInEnglish(misfit: Misfit): string {
  if (misfit.how === 'keyword') return `has no parameter \`${misfit.name}\``;
  if (misfit.how === 'order') return `takes \`${misfit.first}\` before \`${misfit.second}\``;
  return `takes at most ${misfit.most} argument${misfit.most === 1 ? '' : 's'}, not ${misfit.written}`;
}

function misfitInChinese(misfit: Misfit): string {
  if (misfit.how === 'keyword') return `没有参数 \`${misfit.name}\``;
  if (misfit.how === 'order') return `的参数 \`${misfit.first}\` 在 \`${misfit.second}\` 之前`;
  return `最多接受 ${misfit.most} 个参数，而不是 ${misfit.written} 个`;
}

export const nameProblems: ProblemWording<NameProblem> = {
  'name-missing': {
    en: ({ what, name, ref, owner, realOwner, nearest, fate }, say) => ({
      message: [
        `${owner ? `\`${owner}\`` : 'The code'} has no ${KINDS[what].en[0]} \`${name}\` at ${shortRef(ref)}.`,
        realOwner && `\`${realOwner}\` has one.`,
        nearest && `The nearest real name is \`${nearest}\`.`,
        fate && say(fate),
      ]
        .filter(Boolean)
        .join(' '),
      impact: KINDS[what].en[1],
      fix: nearest
        ? `Write \`${nearest}\` if that is what is meant; otherwise remove \`${name}\`.`
        : realOwner
          ? `Give \`${name}\` to its real owner, or name a member that \`${owner}\` has.`
          : `Replace \`${name}\` with the name that the code uses, or say whose it is or which version had it.`,
    }),
    zh: ({ what, name, ref, owner, realOwner, nearest, fate }, say) => ({
      message: [
        `在 ${shortRef(ref)}，${owner ? `\`${owner}\` ` : '代码中'}没有${KINDS[what].zh[0]} \`${name}\`。`,
        realOwner && `它属于 \`${realOwner}\`。`,
        nearest && `最接近的真实名称是 \`${nearest}\`。`,
        fate && say(fate),
      ]
        .filter(Boolean)
        .join(''),
      impact: KINDS[what].zh[1],
      fix: nearest
        ? `若指的是 \`${nearest}\`，请改用该名称；否则删去 \`${name}\`。`
        : realOwner
          ? `把 \`${name}\` 归到它真正的所有者名下，或改用 \`${owner}\` 确有的成员。`
          : `把 \`${name}\` 改为代码中的实际名称，或说明它属于哪个产品、哪个版本。`,
    }),
  },
  'name-in-other-file': {
    en: ({ name, cited, real }) => ({
      message: `\`${cited}\` has no \`${name}\`: it is declared in \`${real}\`.`,
      impact: 'A reader who opens that file will not find it.',
      fix: `Cite \`${real}\`, or name what \`${cited}\` does hold.`,
    }),
    zh: ({ name, cited, real }) => ({
      message: `\`${cited}\` 中没有 \`${name}\`：它声明于 \`${real}\`。`,
      impact: '读者打开该文件后找不到它。',
      fix: `改为引用 \`${real}\`，或改用 \`${cited}\` 中确有的名称。`,
    }),
  },
  'signature-differs': {
    en: ({ name, signature, misfit }) => ({
      message: `\`${name}\` ${misfitInEnglish(misfit)}: it is declared as \`${signature}\`.`,
      impact: 'A call written from this will fail, or will pass its values to the wrong parameters.',
      fix: `Write the call as \`${signature}\`, or leave the arguments out.`,
    }),
    zh: ({ name, signature, misfit }) => ({
      message: `\`${name}\` ${misfitInChinese(misfit)}：其声明为 \`${signature}\`。`,
      impact: '照此写出的调用会失败，或把值传给错误的参数。',
      fix: `按 \`${signature}\` 改写，或省略参数。`,
    }),
  },
};
