import type { Passage } from '../model/chapter.js';
import type { Stretch } from '../model/prose.js';
import { anyOf, around, clauseBefore, cueOf, EARLIER_ITEMS, LATER_ITEMS, NAME } from './mask.js';

/** The words by which a text imagines, proposes or sets as a task what it says, by where they stand. */
const SUPPOSING = {
  /** Anywhere in a sentence: the source should gain something. */
  proposal: [
    /\b(?:consider (?:adding|renaming|introducing)|should (?:add|introduce|be renamed))\b/,
    /\b(?:please (?:rename|extract)|(?:be|is) (?:nice|good|better|useful|handy) to (?:have|add)|a (?:better|clearer) name|(?:I|we) (?:wish|expected))\b|^\W{0,4}nit:/,
    /^\W{0,4}(?:TODO|FIXME|out of scope|non-goals?|not included|待办|暂不做|后续(?:工作|计划)|follow-ups?)\W?[:：]/,
    /\b(?:add|implement|introduce) (?:a new (?:\S{1,30} )?(?:flag|option|setting)|an? \uFFFC flag)\b/,
    /\uFFFC \(planned(?: \w{1,12})?\)/,
    /要是|倘若|将来|日后|还缺|尚缺|有待|可以?考虑|可以引入|未来(?:可|会|将)|本可以|(?:新增|增加|实现)一个[^，。；]{0,12}(?:参数|选项|配置项|开关)/,
  ],
  /** Anywhere in a sentence. */
  sentence: [
    /\b(?:suppose|imagine|hypothetical(?:ly)?|fictional|made-up|pretend|let['’]s (?:say|add|write|build|create|call)|we(?:['’]ll| will) (?:create|build|write) an?|say you|(?:as|for) (?:an exercise|homework|practice))\b/,
    /\b(?:your own|of your (?:own|choosing|choice)|your (?:new |custom )?(?:project|plugin|script|app|tool|code|implementation|repo\w{0,6})|you (?:can|could|might|may|will|would|should) (?:also )?(?:write|add|create|define|build|name|call it|implement))\b/,
    /\b(?:could|might|would) (?:have|be (?:called|named|added)|add|use|look like|introduce)\b/,
    /\b(?:we (?:propose|suggest|recommend|plan)|propos(?:e|ed|al)|consider using)\b/,
    /^\W{0,4}(?:now,? |then,? |next,? |first,? |finally,? )?(?:create|make|write|implement|add|define|build|introduce|extract|expose) (?:an? |your |the file |\uFFFC)/,
    /^\W{0,4}next steps?\W?[:：]|^had (?:the|we|they|it)\b/,
    /\b(?:(?:I|we)(?:['’]ll| will| shall)? call (?:this|it|these|them|that)|you (?:might|may|would|will probably) (?:expect|look|search|grep|guess))\b/,
    /^\W{0,4}(?:should|shall|could|can (?:we|you)|what if|why not|how (?:would|could|about))\b.{0,240}\?|(?:如何|怎[么样]|能否|能不能|要不要|是否应该?).{0,120}[加改写换].{0,120}[?？]/,
    /\bplease (?:add|create|write|move)\b/,
    /(?:如果|若)[^。]{0,30}没有[^。]{0,40}你就?会|\byou(?:['’]d| would) (?:get|have|end up)\b/,
    /^\W{0,4}(?:(?:目录|项目|文件)结构示例|示例(?:目录|项目)结构|example (?:directory |folder |project )?(?:structure|layout))\W{0,4}$/,
    /最好(?:能|再|加|改)|请(?:补|加|新增|添加)/,
    /你(?:大概|可能|也许|或许)会|(?:姑且|暂且|我们|本文|下文|本章)[^，。；]{0,10}(?:称[之它其]?[为作]|叫[它做作])|换[作成做]是?[^，。；]{1,20}[，,]/,
    /^\W{0,4}(?:(?:suggested|recommended|proposed|possible|potential) (?:approach|fix|change|solution|improvement)|(?:潜在|可能)的?(?:改进|优化)|suggestion|recommendation|修[复改](?:建议|方向)|改进方案|(?:fix|修复|修法)[:：])/,
    /假[设設定]|课后|假如|假想|设想|想象|虚构|不妨|试着|尝试(?:写|添加|实现)|[作留][为作](?:练习|作业)|读者(?:可以?|不妨)[^，。；]{0,8}[写加建]|练习[：:]|动手/,
    /自己(?:写|实现|定义|创建|的(?:插件|项目|工具|脚本))|你(?:可以|可能|需要|要|想)[^，。；]{0,8}(?:写|加|建|定义|实现)|你(?:自己)?的(?:项目|插件|工具|脚本|代码|仓库|工程|应用)/,
    /建议(?:[：:]|[^，。；]{0,8}(?:增加|新增|添加|引入|改为|改成|改名|提取|抽取|使用))|建议[^。]{0,40}[：:]$|计划(?:增加|新增|引入)/,
    /^\W{0,4}(?:然后|接着|再|先|另|请)?(?:在[^，。；]{1,16}[里中下])?(?:新建|创建|编写|写|添加|新增)(?:一个|文件|\s?\uFFFC)/,
  ],
  /** In a heading, for its section. */
  heading: [
    /\b(?:exercises?|homework|(?<![a-z] )assignments?(?! (?:of|to|[a-z]{4}))|hands-on|try it|your (?:own|first|turn)|proposals?|proposed|roadmap|suggestions?|recommendations?|wish ?list|pseudo-?code)\b/,
    /\b(?:implementation (?:guidance|plan|steps)|for implementing|action items|coming soon)\b|\((?:planned|future)\)/,
    /\b(?:future|planned|upcoming) (?:work|enhancements?|improvements|considerations|features|capabilities|plans|directions)\b/,
    /(?:实现|实施|改造|扩展|修复)建议|即将(?:推出|支持)|[（(][计规]划中[)）]/,
    /\b(?:add(?:ing)?|writ(?:e|ing)|creat(?:e|ing)|build(?:ing)?) (?:an? )(?:new|custom)\b/,
    /练习|(?<![后台批处理时]{2})作业(?!调度|队列|管理|系统|执行|状态|的)|习题|动手|(?<!源码)实战|思考题|试一试|自己(?:写|实现)|自己的(?:插件|项目|工具|脚本)|你的|練習|作業|動手|改进建议|优化建议|修改建议|改进方向|[短长]期(?:解决)?方[案向]|未来|路线图|提案|伪代码/,
    /^[\d.\s]{0,12}(?:extending|contributing|custom \w{1,20}s?$|(?:code )?(?:examples?|samples?)(?::|$))/,
    /二次开发|扩展开发|贡献指南|代码示例|示例代码|^[\d.\s]{0,12}(?:示例|案例)\s?\d{0,2}[：:]|^[\d.\s]{0,12}自定义[^的机原]{1,16}$/,
    /(?:添加|新增|编写|创建|开发|写)(?:一个)?(?:新|自定义)|(?:添加|新增|编写|写)一个/,
  ],
  /** In a title, for the whole chapter. */
  title: [
    /\b(?:implementation|migration|refactor(?:ing)?|development|integration|improvement) plan\b|^\W{0,4}(?:proposal|RFC)\b.{0,8}:/,
    /(?:改造|改进|重构|迁移|实施|开发|集成)(?:计划|规划)|(?:改造|改进|重构|优化)方案|提案$/,
  ],
  /** Earlier in a name's clause: a wish, guess, memory or likeness, which does not plainly say what the code has. */
  hedge: [
    /\b(?:should|would|might|could|ideally|wish|expect(?:ed)?|think|assume|naive|future|plan(?:s|ned)? to|consider(?:ed)?|needs? an?)\b/,
    /\b(?:if you|can (?:add|define|implement|override)|put|typical|most)\b|如果你|可以(?:添加|定义|实现|重写)|大多数|典型/,
    /\b(?:mirrors|resembles|replaces|similar to|equivalent|inspired by|modell?ed (?:on|after))\b/,
    /应该|应当|理想|朴素|也许|或许|希望|以为|推断|猜|后续|以后|打算|取代|替代|代替|借鉴|相当于|类似|好比|就像/,
  ],
  /** Directly before a name: it is one example among others, which may be real or made up. */
  example: [
    /\b(?:e\.g\.|for (?:example|instance)|such as|say|like|something like|maybe|perhaps|typically|usually)/,
    /例如|比如|譬如|诸如|形如|类似于?|如|像/,
  ],
  /** Earlier in a name's clause: it only might be. */
  modal: [/\b(?:might|could|would|may well)\b/, /也许|或许|可能会?(?:叫|有|提供|暴露)/],
  /** Before a verb in its clause: what it tells is a condition, a plan, a duty or hearsay, and need not have happened. */
  unreal: [
    /\b(?:if|unless|whether|should|will|must|may|can|plans?|todo|suppose)\b/,
    /[将会]在|将[会要被]|计划|如果|假[如设]|是否|应[该当]|建议|需要|可以|可能|误[以称]|声称/,
  ],
};

const UNREAL = anyOf([...SUPPOSING.modal, ...SUPPOSING.unreal]);
const PROPOSED = anyOf(SUPPOSING.proposal);
const IMAGINED = anyOf(SUPPOSING.sentence);
const IMAGINED_SECTION = anyOf(SUPPOSING.heading);
const PLAN_TITLE = anyOf(SUPPOSING.title);
const UNASSERTIVE = anyOf(SUPPOSING.hedge);
const EXAMPLE = anyOf(SUPPOSING.example, (body) => `${body}[,，:：\\s]{0,2}${EARLIER_ITEMS}$`);
const MODAL = anyOf(SUPPOSING.modal);
const MODAL_AFTER = new RegExp(`^${LATER_ITEMS}(?: \\w{1,12})? (?:would|might|could) `);
const IN_EXAMPLE_ASIDE = /[(（](?:e\.g\.|for (?:example|instance)|例如|比如)[^()（）]{0,80}$/i;

/** At the start of a paragraph: all of it is a task. */
const TASK_LABEL =
  /^\W{0,4}(?:exercise|homework|challenge|try it|练习|作业|习题|思考题?|[小留]\S{0,2}任务)\s?[\d.一二三四五六]{0,5}\s?(?:$|[.:：、])/i;

export const taskLabelOf = ({ prose }: Passage): string | undefined => cueOf(TASK_LABEL, prose.text);

/** The words by which a sentence imagines, proposes or sets as a task what it says. */
export function imaginingIn(passage: Passage, words: Stretch = { from: 0, to: 0 }): string | undefined {
  const { before, after } = around(passage, words);
  const text = before + (words.to > words.from ? NAME : '') + after;
  return cueOf(PROPOSED, text) ?? cueOf(IMAGINED, text);
}

/** The words by which Markdown that ends inside backticks gives all that they hold as yet to come. */
export const futureBefore = (markdown: string): string | undefined =>
  /\ban? (?:future|planned|proposed)(?= `[^`\n]{0,80}$)/i.exec(markdown)?.[0];

/** The word by which a masked clause only supposes the verb that follows it. */
export const supposingIn = (clause: string): string | undefined => cueOf(UNREAL, clause);

export const imaginingInHeading = (heading: string): string | undefined => cueOf(IMAGINED_SECTION, heading);

export const planInTitle = (title: string): string | undefined => cueOf(PLAN_TITLE, title);

const SOLUTION = /(?<=^[\d.、\s]{0,12}(?:the )?)(?:solution|fix|(?:解决|修复|设计)?方案(?:设计)?)(?=\s?(?:$|[:：]))/i;

export const solutionInHeading = (heading: string): string | undefined => SOLUTION.exec(heading)?.[0];

/** The word by which the clause of a name stops short of asserting it. A question asserts nothing. */
export const hedgeNear = (passage: Passage, words: Stretch): string | undefined =>
  cueOf(UNASSERTIVE, clauseBefore(passage, words)) ?? /[?？]$/.exec(passage.prose.text)?.[0];

/** Whether some words are part of what someone says in quotation marks, as in a sample prompt or reply. */
export function isInSpeech(passage: Passage, words: Stretch): boolean {
  const { before, after } = around(passage, words);
  const isOpen = /[“「][^”」]*$/.test(before) || before.split('"').length % 2 === 0;
  const said = `${/[^"“「]*$/.exec(before)?.[0]}${/^[^"”」]*(?=["”」])/.exec(after)?.[0] ?? ''}`;
  return passage.role === 'sentence' && isOpen && /\p{sc=Han}{2}|\w \w/u.test(said);
}

/** Whether some words are one example among others, or only what might be. */
export function isExample(passage: Passage, words: Stretch): boolean {
  return (
    isInSpeech(passage, words) ||
    IN_EXAMPLE_ASIDE.test(around(passage, words).before) ||
    EXAMPLE.test(around(passage, words).before.slice(-80)) ||
    MODAL.test(clauseBefore(passage, words)) ||
    MODAL_AFTER.test(around(passage, words).after)
  );
}

const UNBUILT =
  /propos|reject|withdrawn|future|soon|roadmap|plan|wish|pseudo|imagin|hypothet|fiction|suggest|could|might|would|TODO|\[ \]|RFC|PRD|draft|^design$|草案|待实|建议|即将|提案|未来|路线图|伪代码|假想|设想|虚构|计划|规划|方案|改进|方向/i;

/** Whether such words speak of what the source does not have yet, rather than of what a reader builds with it. */
export const speaksOfUnbuilt = (cue: string): boolean => UNBUILT.test(cue) || PROPOSED.test(cue.replaceAll('…', NAME));

/** In the clause before a name, or just after its value: the name may be given that value, and need not have it. */
const GIVEN = anyOf([
  /[当若把将]|如果|假如|假设|一旦|比如|例如|[(（]如|设[为成置得到]|[改调][为成到]|传入?/,
  /\b(?:lower|rais|increas|decreas|reduc|bump|chang)(?:e|ed|ing)?\b|[提调升降][高低大小]?[到至]/,
  /\b(?:if|when|whenever|unless|(?<!at )once(?! (?:every|per|an?) )|with|set|setting|pass|passing|e\.g\.|example|suppose|say|try|use)\b/,
]);
/** In the clause before a value: it is only advice. */
const ADVISED = /(?:\b(?:should|ought to|recommend(?:ed)?|suggest)\b|建议|应该|最好)[^，。；,;(（]{0,16}$/i;
/** Anywhere before a value: it is that of one run, test or machine, or is only wished for. */
const OF_ONE_RUN = anyOf([
  /\b(?:(?:in|for) (?:the|this|that|our|my) (?:test|demo|run|example|setup|deployment)|on my|took|spent)\b/,
  /\b(?:should|ought to|recommend(?:ed)?|suggest)\b|建议|应该|最好/,
  /我们?的(?:机器|环境|配置|部署)|(?:测试|示例|本例|演示)[里中]|实测|耗时|花了|浪费/,
]);
const GIVEN_AFTER =
  /^\s?(?:[时则就或会]|表示|即[可为]|的话|(?:or|means|disables|to (?:disable|turn|switch|lift|remove|mean))\b)/;
/** In the clause before a value: it is some other thing's, given as an example. */
const FOR_EXAMPLE = /(?:例如|比如|\be\.g\.|\bfor (?:example|instance)),?[^，。；,;]{0,40}$/i;

/** Whether a value between these words is one that a name may be given, or had in one run. */
export const supposesValue = (sentenceBefore: string, clause: string, after: string): boolean =>
  OF_ONE_RUN.test(sentenceBefore) || GIVEN.test(clause) || GIVEN_AFTER.test(after);

/** Whether the value after these words is only advice or an example. */
export const suggestsValue = (before: string): boolean => FOR_EXAMPLE.test(before) || ADVISED.test(before);

const TO_BE_WRITTEN = /待(?:创建|补充|写|完成)|如有|计划中|\b(?:TBD|TODO|planned|coming soon|to be written)\b/i;

export const isToBeWritten = (text: string): boolean => TO_BE_WRITTEN.test(text);
