import type { QuoteClaim } from '../model/claims/quotes.js';
import { anyOf } from './mask.js';

const PSEUDO = anyOf([
  /伪代?码|示意|概念|大致|大意|等价于|相当于|类似于?这样|^类似|逻辑上|推[测断]|猜测/,
  /\b(?:pseudo(?:-?code)?|conceptual(?:ly)?|schematic(?:ally)?|sketch|roughly|in essence|essentially|illustrative|equivalent to|something like|inferred)\b|^similar to\b/,
]);

const SIMPLIFIED = anyOf([
  /简化|精简|简写|简略|缩写|改写|删减|压缩后|整理后|骨架|轮廓/,
  /\b(?:simplified|abridged|condensed|adapted|paraphrased|trimmed|shortened|stripped[- ]down|skeleton|for (?:brevity|clarity))\b/,
]);

/** In a comment: the code is to be written, or is held up as right or wrong. */
const PROPOSED_IN_COMMENT = anyOf([
  /^(?:新增|添加|新建|修改后|修复后|改为|改成|改进后|优化后|建议|推荐|反例|错误(?:写法|示[例范])|正确写法)(?:$|[：:\s])/,
  /[（(](?:新增|添加|新建|修改|修改后|建议|新文件|示例)[)）]|[←<]-? ?(?:新增|添加)|^[❌✅]/,
  /^(?:add (?:this|these)|new|added|after|proposed|suggested|fix|bad|good|wrong|instead)(?:$|[:!]| lines?\b)|^(?:add )?your\b|\((?:new|new file|add|modified|proposed|example)\)/,
]);

/** At the end of an introduction: the code is what the source should become, or should not. */
const PROPOSED_IN_TEXT = anyOf([
  /[（(](?:糟糕|不好|不推荐|反例|bad|wrong|not recommended)[)）]\W{0,4}$/,
  /^(?:然后|接着|最后)?[，,]?(?:编辑|修改|打开|创建|新建)(?:文件)?\s?[\w./-]{1,200}\.\w{1,5}\s?[：:，,]|添加你|你的/,
  /^(?:(?:then|next|now|finally),? )?(?:edit|modify|open|create|update) (?:the file )?[\w./-]{1,200}\.\w{1,5}(?::| and\b)|\byour (?:own|new|custom)\b/,
  /建议|(?:可以?|应该?|需要)(?:修?改|写|替换|重构)[为成]|修改[为成]|修改后|修复后|修复方案|改进后|改[为成][：:]|(?:添加|加入|加上|追加)(?:以下|如下|下面|这)[^，。]{0,8}[：:]|(?:[中里]添加|加一行)[：:]/,
  /\b(?:should (?:be|become|read)|(?:change|replace|rewrite|update) .{0,80}\b(?:to|with|as|into):|suggested (?:fix|change)|after the (?:fix|change)|add (?:this|these|the following))/,
]);

/** In an introduction or heading: the code shows how the reader is to use or set something. */
const INSTRUCTION = anyOf([
  /用法|使用方[式法]|配置方[式法]|可以(?:这样|通过|在)|如下配置|编辑/,
  /\b(?:usage|you can|quick ?start|edit|configure|override|customi[sz]e)\b/,
]);

const EXAMPLE = anyOf([/示例|例子|例如|比如/, /\b(?:examples?|e\.g\.|for instance|sample)\b/]);

export function usageOf(texts: readonly string[]): QuoteClaim['usage'] {
  if (texts.some((text) => INSTRUCTION.test(text))) return 'instruction';
  return texts.some((text) => EXAMPLE.test(text)) ? 'example' : undefined;
}

export function fidelityOf(texts: readonly string[]): QuoteClaim['fidelity'] {
  if (texts.some((text) => PSEUDO.test(text))) return 'pseudo';
  return texts.some((text) => SIMPLIFIED.test(text)) ? 'simplified' : 'faithful';
}

/** In a heading: one step of a guide to extending the source. */
const STEP_TO_TAKE = /(?:步骤|\bstep) ?\d{1,2}\W{0,3}(?:添加|新增|add\b)/i;

export const isProposed = (comments: readonly string[], introduction: string, heading: string): boolean =>
  STEP_TO_TAKE.test(heading) ||
  comments.some((comment) => PROPOSED_IN_COMMENT.test(comment)) ||
  PROPOSED_IN_TEXT.test(introduction);

export const isSimplified = (text: string): boolean => fidelityOf([text]) !== 'faithful';

const DESIGN_PATTERN = anyOf([
  /\bdesign patterns?\b|\w pattern\W{0,4}$/,
  /设计模式|(?:工厂|单例|建造者|适配器|装饰器?|外观|门面|策略|观察者|模板方法|责任链|注册表|中介者)模式/,
]);

export const namesDesignPattern = (heading: string): boolean => DESIGN_PATTERN.test(heading);
