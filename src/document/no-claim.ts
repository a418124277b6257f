import type { Reading } from '../model/chapter.js';
import type { Block, Document } from '../model/document.js';
import { memoByObject } from '../model/memo.js';
import type { Statement } from '../model/statement.js';
import { ACTIONS } from '../phrases/glossary.js';

const NUMBERING =
  /^[^\p{L}\d]*(?:(?:step|part|chapter|day|phase) \d+|第.{1,4}[章节步部分站天课]+|[\d.]+|[A-Z][.)]|[一二三四五六七八九十]+、)?[\s:：.、)-]*/iu;
const QUESTION = /[?？]$|^(?:how|why|what|when|where|which)\b|为什么|为何|什么|如何|怎[么样]/i;
/** Words that make even a title or a question say how things are. */
const ABSOLUTE =
  /\d|\b(?:never|always|only|no|not|cannot|every|once|twice|must)\b|n't\b|不[会能再是]|没有|从不|永[不远]|总是|只[有会能]|必须|所有|[两三四五六七八九十][个种层次类步]/i;
const VERBS = [...new Set(ACTIONS.flatMap((row) => row.split(': ')[1]?.split(' ') ?? []))].join('|');
const HAS_VERB = new RegExp(
  String.raw`\b(?:is|are|was|were|has|have|does|can|will|needs?|uses?|wins?|before|after|until|unless|without)\b|\w{3}s (?:${VERBS})\b|\w (?:${VERBS}|call|use)e?s \w|\w\w(?<!p|b|mi)ly$|[=→]|[是把被由都也才就已]|不(?!同)|会(?!话)|先.+[再后]|.(?:支持|使用|采用|负责|默认[为开关启禁]|优先于|决定|依赖于)..`,
  'i',
);
const MOST_TITLE_WORDS = 5;
const MOST_QUESTION_WORDS = 12;

const EXERCISES = /\b(?:exercises?|quiz|homework|try it yourself)\b|练习|作业|思考题|自测/i;
const TASK =
  /^(?:try|write|explain|draw|think|find|read|describe|list|compare)\b|^(?:请|试着|尝试|想一想|思考|画|写出|写一)/i;
const NAVIGATION =
  /^\s*(?:next|previous|prev|back|go back|continue|see also|further reading|上一[章篇节页课]|下一[章篇节页课]|返回|回到|延伸阅读|参见|详见)\s*$/i;
const READING_TIME = /^(?:reading time|estimated (?:reading )?time|预计阅读|阅读时[间长])/i;

/** Two Chinese characters make about one word. */
const wordCount = (text: string): number => (text.match(/\p{Script=Han}{1,2}|[\w'-]+/gu) ?? []).length;

/** Whether some words only name a topic or ask about one, as a title does. */
function isTopic(words: string): boolean {
  const title = words.replace(NUMBERING, '').replace(/[\s:：]+$/, '');
  if (ABSOLUTE.test(title)) return false;
  if (QUESTION.test(title)) return wordCount(title) <= MOST_QUESTION_WORDS && !/[:：，,]/.test(title);
  return wordCount(title) <= MOST_TITLE_WORDS && !HAS_VERB.test(title);
}

function isAmongExercises({ sections, blocks }: Document, block: Block): boolean {
  const heading = blocks[sections[block.section]?.heading ?? -1];
  return EXERCISES.test(heading?.prose.text ?? '');
}

/** Whether a paragraph is only links whose texts are titles, perhaps after "Next". */
const isNavigation = memoByObject(({ prose: { text, marks } }: Block): boolean => {
  const links = marks.filter(({ type }) => type === 'link');
  if (links.length === 0) return false;
  const rest = links.reduceRight((left, { from, to }) => left.slice(0, from) + left.slice(to), text);
  const parts = rest.split(/[^\p{L}\p{N} ]+/u);
  if (parts.some((part) => /[\p{L}\p{N}]/u.test(part.replace(NAVIGATION, '')))) return false;
  return links.every(({ from, to, url }) => /^#|\.mdx?(?:#|$)/.test(url ?? '') || isTopic(text.slice(from, to)));
});

/** Whether a statement plainly says nothing about the source. In doubt it does say something. */
export function makesNoClaim({ document, passages }: Reading, { role, words, ...statement }: Statement): boolean {
  const block = document.blocks[statement.block] as Block;
  const mentions = statement.passages.flatMap((index) => passages[index]?.mentions ?? []);
  if (role === 'sentence' && isNavigation(block))
    return mentions.every((each) => each.type === 'file' && each.relative && /\.mdx?$/.test(each.path));
  if (mentions.length > 0) return false;
  if (role === 'heading') return isTopic(words);
  if (block.type === 'cell' && block.cell?.row === 0) return words.split(' | ').every(isTopic);
  if (block.type !== 'paragraph' && block.type !== 'cell') return false;
  if (READING_TIME.test(words)) return true;
  if (isAmongExercises(document, block) && (/[?？]$/.test(words) || TASK.test(words))) return true;
  const isCaption = block.type === 'paragraph' && !block.item && words === block.prose.text && /[:：]$/.test(words);
  return (isCaption || /[?？]$/.test(words)) && isTopic(words);
}
