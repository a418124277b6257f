import type { Passage, Reading } from '../../src/model/chapter.js';
import type { AncestryClaim, VersionMention } from '../../src/model/claims/versions.js';
import { allMatches } from '../../src/model/matches.js';
import { spanOf } from '../../src/model/prose.js';
import { negationIn } from '../../src/phrases/negation.js';
import { isProse, phrase, skeletonOf } from '../../src/phrases/skeleton.js';
import { supposingIn } from '../../src/phrases/supposing.js';
import { CLAUSE_END, HEARSAY } from '../../src/phrases/versions/phrases.js';

const COMMITS =
  '(?<commits>¤(?:(?:,? and |, | ?[/、和与] ?)¤){0,10}|(?:both|these|those|the two) commits|(?:这|上述|两)[两些]?个?[^，。；¤]{0,6}(?:commit|提交))';
const RELEASE = '(?:the )?(?:current |version |release |tag |当前|版本)? ?(?<release>¤)';

/** `not` is set when the commits are said to be missing. */
const PHRASES = [
  `${COMMITS}\\)? (?:(?:is|are|was|were|has|have|did)(?<not> not|n't| no longer| never)? )?(?:been |already |first )?(?:in|on|part of|(?:included|contained|released|shipped|landed|land|ship) (?:in|with|on)|merged (?:in|into|to)|(?:an )?ancestors? of|reachable from) ${RELEASE}`,
  `${RELEASE} (?:(?<not>does not|doesn't|did not) )?(?:already )?(?:includes?|contains?|included|contained) (?:the )?(?:commits? )?${COMMITS}`,
  `${COMMITS}[^，。；¤不未没非]{0,14}?(?<not>[不未没非][有是曾被]{0,2})?(?:(?:包含)?在|合入|进入|并入|属于|随)了? ?${RELEASE} ?(?:$|[中里上，。；）]|的?祖先|发布)`,
  `${RELEASE} ?[中里]?[已尚还并]?经?(?<not>不|未|没有)?(?:包含|合入|含有?)了? ?(?:commit|提交)? ?${COMMITS}`,
].map((source) => phrase(source, 'dg'));

/** After the release: another, as in "in 1.2 but not in 1.1". */
const FURTHER = phrase('^(?:,? (?:and|(?<but>but)) (?<not>not )?(?:in )?)¤(?=$|[.,;)])');
/** The release is said to be the first with the commits, and not only to have them. */
const ARRIVES = phrase('\\b(?:first|(?:released|shipped|landed) in)\\b|首次|最早|随');
const ALREADY = /\balready\b|已/i;

/** How many passages back "these commits" may reach. */
const MOST_EARLIER = 8;

const commitsAmong = (mentions: Passage['mentions']): VersionMention[] =>
  mentions.filter((mention): mention is VersionMention => mention.type === 'version' && mention.form === 'commit');

function earlierCommits({ passages, document }: Reading, index: number): VersionMention[] {
  const sectionOf = (passage?: Passage) => document.blocks[passage?.block ?? -1]?.section;
  return passages
    .slice(Math.max(0, index - MOST_EARLIER), index)
    .filter((passage) => sectionOf(passage) === sectionOf(passages[index]))
    .flatMap(({ mentions }) => commitsAmong(mentions));
}

/** "Commit C is in V". */
function claimsIn(reading: Reading, passage: Passage, index: number): AncestryClaim[] {
  const skeleton = skeletonOf(passage);
  return PHRASES.flatMap((pattern) => allMatches(skeleton.text, pattern)).flatMap((match): AncestryClaim[] => {
    const mentionsOf = (group: string) => skeleton.mentions(...(match.indices?.groups?.[group] ?? ([0, 0] as const)));
    const [release] = mentionsOf('release');
    const named = mentionsOf('commits');
    const implied = named.length === 0;
    const pair = /both|two|两/i.test(match.groups?.commits ?? '');
    const commits = implied ? earlierCommits(reading, index).slice(pair ? -2 : 0) : commitsAmong(named);
    if (release?.type !== 'version' || commits.length === 0) return [];
    const lead = skeleton.text.slice(0, match.index).split(CLAUSE_END).at(-1) ?? '';
    if (negationIn(lead) || supposingIn(lead + match[0]) || HEARSAY.test(lead)) return [];
    const placeOf = (start: number, end: number) => {
      const { from, to } = skeleton.stretch(start, end);
      return { block: passage.block, passage: index, span: spanOf(passage.prose, from, to) };
    };
    const end = match.index + match[0].length;
    const negated = match.groups?.not !== undefined;
    const common = { kind: 'version', about: 'ancestry', commits, implied } as const;
    const further = FURTHER.exec(skeleton.text.slice(end));
    const arrives = !negated && ARRIVES.test(match[0]) && !ALREADY.test(match[0]);
    const own = { ...common, ...placeOf(match.index, end), release, negated, arrives };
    const [other] = further ? skeleton.mentions(end, end + further[0].length) : [];
    if (!further || other?.type !== 'version') return [own];
    const isDenied = further.groups?.not !== undefined || (negated && !further.groups?.but);
    return [own, { ...common, ...placeOf(end, end + further[0].length), release: other, negated: isDenied }];
  });
}

export const ancestryClaims = (reading: Reading): AncestryClaim[] =>
  reading.passages.flatMap((passage, index) =>
    isProse(passage) && !/[?？]$/.test(passage.prose.text) && passage.mentions.some(({ type }) => type === 'version')
      ? claimsIn(reading, passage, index)
      : [],
  );
