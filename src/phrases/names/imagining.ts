import type { Passage } from '../../model/chapter.js';
import type { Stretch } from '../../model/prose.js';
import { anyOf, around, cueOf, NAME } from './cues.js';

/** In a sentence: it asks the reader to make something, or imagines or proposes it. */
const IMAGINED = anyOf([
  /\b(?:suppose|imagine|hypothetical(?:ly)?|fictional|made-up|pretend|let['’]s (?:say|add|write|build|create|call)|say you|(?:as|for) (?:an exercise|homework|practice))\b/,
  /\b(?:your own|of your (?:own|choosing|choice)|your (?:new |custom )?(?:project|plugin|script|app|tool|code|repo\w{0,6})|you (?:can|could|might|may|will|would|should) (?:also )?(?:write|add|create|define|build|name|call it|implement))\b/,
  /\b(?:could|might|would) (?:have|be (?:called|named|added)|add|use|look like|introduce)\b/,
  /\b(?:we (?:propose|suggest|recommend|plan)|propos(?:e|ed|al)|consider (?:adding|using|renaming|introducing)|should (?:add|introduce|be renamed))\b/,
  /^\W{0,4}(?:now,? |then,? |next,? |first,? |finally,? )?(?:create|make|write|implement|add|define|build|introduce|extract|expose) (?:an? |your |the file |\uFFFC)/,
  /^\W{0,4}(?:TODO|FIXME|out of scope|non-goals?|not included|待办|暂不做|后续(?:工作|计划)|follow-ups?|next steps?)\W?[:：]|^had (?:the|we|they|it)\b/,
  /\b(?:(?:I|we)(?:['’]ll| will| shall)? call (?:this|it|these|them|that)|you (?:might|may|would|will probably) (?:expect|look|search|grep|guess))\b/,
  /^\W{0,4}(?:should|shall|could|can (?:we|you)|what if|why not|how (?:would|could|about))\b.{0,240}\?|(?:如何|怎[么样]|能否|能不能|要不要|是否应该?).{0,120}[加改写换].{0,120}[?？]/,
  /\b(?:please (?:add|create|write|rename|move|extract)|(?:be|is) (?:nice|good|better|useful|handy) to (?:have|add)|a (?:better|clearer) name|(?:I|we) (?:wish|expected))\b|^\W{0,4}nit:/,
  /要是|倘若|将来|日后|还缺|尚缺|有待|最好(?:能|再|加|改)|请(?:补|加|新增|添加)/,
  /你(?:大概|可能|也许|或许)会|(?:姑且|暂且|我们|本文|下文|本章)[^，。；]{0,10}(?:称[之它其]?[为作]|叫[它做作])|换[作成做]是?[^，。；]{1,20}[，,]/,
  /^\W{0,4}(?:(?:suggested|recommended|proposed|possible) (?:approach|fix|change|solution)|suggestion|recommendation|修[复改]建议|改进方案)/,
  /假[设設定]|课后|假如|假想|设想|想象|虚构|不妨|试着|尝试(?:写|添加|实现)|[作留][为作](?:练习|作业)|读者(?:可以?|不妨)[^，。；]{0,8}[写加建]|练习[：:]|动手/,
  /自己(?:写|实现|定义|创建|的(?:插件|项目|工具|脚本))|你(?:可以|可能|需要|要|想)[^，。；]{0,8}(?:写|加|建|定义|实现)|你(?:自己)?的(?:项目|插件|工具|脚本|代码|仓库|工程|应用)/,
  /建议(?:[：:]|[^，。；]{0,8}(?:增加|新增|添加|引入|改为|改成|改名|提取|抽取|使用))|可以?考虑|未来(?:可|会|将)|计划(?:增加|新增|引入)|本可以/,
  /^\W{0,4}(?:然后|接着|再|先|另|请)?(?:在[^，。；]{1,16}[里中下])?(?:新建|创建|编写|写|添加|新增)(?:一个|文件|\s?\uFFFC)/,
]);

/** In a heading: what follows is for the reader to make, or is a proposal. */
const IMAGINED_SECTION = anyOf([
  /\b(?:exercises?|homework|assignments?|hands-on|try it|your (?:own|first|turn)|proposals?|proposed|future work|roadmap|suggestions?|recommendations?|wish ?list|pseudo-?code)\b/,
  /\b(?:add(?:ing)?|writ(?:e|ing)|creat(?:e|ing)|build(?:ing)?) (?:an? )(?:new|custom)\b/,
  /练习|作业|习题|动手|实战|思考题|试一试|自己(?:写|实现)|自己的(?:插件|项目|工具|脚本)|你的|練習|作業|動手|改进建议|优化建议|修改建议|改进方向|未来|路线图|提案|伪代码/,
  /^[\d.\s]{0,12}(?:extending|contributing|custom \w{1,20}s?$|(?:code )?(?:examples?|samples?)(?::|$))/,
  /二次开发|扩展开发|贡献指南|代码示例|示例代码|^[\d.\s]{0,12}(?:示例|案例)\s?\d{0,2}[：:]|^[\d.\s]{0,12}自定义[^的机原]{1,16}$/,
  /(?:添加|新增|编写|创建|开发|写)(?:一个)?(?:新|自定义)|(?:添加|新增|编写|写)一个/,
]);

/** As a chapter's title: all of it is about work still to be done. */
const PLAN_TITLE = anyOf([
  /\b(?:implementation|migration|refactor(?:ing)?|development|integration|improvement) plan\b|^\W{0,4}(?:proposal|RFC)\b.{0,8}:/,
  /(?:改造|改进|重构|迁移|实施|开发|集成)(?:计划|规划)|(?:改造|改进|重构|优化)方案|提案$/,
]);

/** At the start of a paragraph: all of it is a task. */
const TASK_LABEL =
  /^\W{0,4}(?:exercise|homework|challenge|try it|练习|作业|习题|思考题?|[小留]\S{0,2}任务)\s?[\d.一二三四五六]{0,5}\s?(?:$|[.:：、])/i;

export const taskLabelOf = ({ prose }: Passage): string | undefined => cueOf(TASK_LABEL, prose.text);

/** The words by which a sentence imagines, proposes or sets as a task what it says. */
export function imaginingIn(passage: Passage, words: Stretch = { from: 0, to: 0 }): string | undefined {
  const { before, after } = around(passage, words);
  return cueOf(IMAGINED, before + (words.to > words.from ? NAME : '') + after);
}

export const imaginingInHeading = (heading: string): string | undefined => cueOf(IMAGINED_SECTION, heading);

export const planInTitle = (title: string): string | undefined => cueOf(PLAN_TITLE, title);
