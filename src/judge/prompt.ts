import type { StatementJudgement } from '../model/judgement.js';
import { groupBy } from '../model/lists.js';
import type { Packet } from '../model/packet.js';
import type { Session } from '../session/session.js';
import { hashOf } from '../text/hash.js';
import { clip } from '../text/slices.js';
import { headingsOf } from './context.js';
import { claimCheck, defence, firstReading } from './instructions.js';
import { challengeOf, MOST_REQUESTS } from './readings.js';
import { namesCode, resultsOf, type Subject } from './subject.js';

const LONGEST_STATEMENT = 160;

/** A statement that is due, with what is known of it. */
export interface Asked {
  subject: Subject;
  judgement?: StatementJudgement;
  /** What an answer carries to show which text and code it was given for. */
  mark: string;
  /** Why the reader's last answer on it was refused. */
  refusal?: string;
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The tag is a hash of the material, which therefore cannot hold it and close its own section. */
function assemble(instructions: string, sections: Record<string, string>): string {
  const tag = hashOf(sections).slice(0, 8);
  const material = Object.entries(sections).map(([name, text]) => `<<<${name} ${tag}>>>\n${text}\n<<<END ${tag}>>>`);
  return `${[instructions, ...material, 'Now give the JSON object, as described at the top.'].join('\n\n')}\n`;
}

function chapterText({ doc, text }: Packet, subject: Subject, { sources }: Session): string {
  const numbered = text.split(/\r?\n/).flatMap((line, at) => (line.trim() ? `${doc.line + at}\t${line}` : []));
  const about = sources.map(({ label }) => label).join(', ');
  return [`${doc.path}, about ${about}: ${oneLine(headingsOf(subject).join(' > '))}`, ...numbered].join('\n');
}

/** The chapter's text holds it whole, so this need only tell it from its neighbours. */
function statementLine({ subject: { id, doc, role, parsed }, mark }: Asked): string {
  const place = doc.line === doc.endLine ? `line ${doc.line}` : `lines ${doc.line}-${doc.endLine}`;
  const words = clip(oneLine(parsed.words), role === 'code' ? LONGEST_STATEMENT / 4 : LONGEST_STATEMENT);
  return `${id} mark ${mark} ${place}${role === 'sentence' ? '' : ` ${role === 'code' ? 'block' : role}`}: ${words}`;
}

const notes = (...texts: (string | false | undefined)[]): string[] =>
  texts.flatMap((text) => (text ? `  ${oneLine(text)}` : []));

const refusalNote = ({ refusal }: Asked) => refusal && `Your last answer was refused: ${refusal}`;

const requestNote = (need: readonly string[] | undefined) =>
  need && `Asked for earlier, and now in SOURCE as far as a search found it: ${need.join(', ')}`;

const mayAsk = (requests: readonly (number | undefined)[]) => requests.some((count = 0) => count < MOST_REQUESTS);

export function firstPrompt(session: Session, packet: Packet, asked: [Asked, ...Asked[]], code: string): string {
  const findingsOf = ({ subject }: Asked) => resultsOf(subject).filter(({ status }) => status === 'contradicted');
  const list = asked.flatMap((each) => [
    statementLine(each) + (namesCode(each.subject) ? ' [names code]' : ''),
    ...notes(
      ...findingsOf(each).map(({ message }) => `Already reported: ${message}`),
      each.judgement?.makesClaim && 'A second reader found that this makes a claim, so it cannot be "no-claim".',
      requestNote(each.judgement?.need),
      refusalNote(each),
    ),
  ]);
  const instructions = firstReading(
    asked.map(({ subject }) => subject.role),
    session.lang,
    mayAsk(asked.map(({ judgement }) => judgement?.requests)),
    asked.some((each) => findingsOf(each).length > 0),
  );
  return assemble(instructions, {
    DOCUMENT: chapterText(packet, asked[0].subject, session),
    SOURCE: code,
    STATEMENTS: list.join('\n'),
  });
}

export function defencePrompt(session: Session, packet: Packet, asked: [Asked, ...Asked[]], code: string): string {
  const list = asked.flatMap((each) => {
    const judgement = each.judgement as StatementJudgement;
    const places = judgement.quotes.map(({ path, line, endLine }) => `${path}:${line}-${endLine}`);
    return [
      statementLine(each),
      ...notes(
        `challenge: ${challengeOf(judgement)}`,
        `The reviewer says: ${judgement.why} (${places.join(', ')})`,
        requestNote(judgement.second?.need),
        refusalNote(each),
      ),
    ];
  });
  return assemble(defence(session.lang, mayAsk(asked.map(({ judgement }) => judgement?.second?.requests))), {
    DOCUMENT: chapterText(packet, asked[0].subject, session),
    SOURCE: code,
    STATEMENTS: list.join('\n'),
  });
}

/** Whether a statement makes a claim shows in its words, so no code is sent. */
export function claimPrompt({ sources }: Session, asked: [Asked, ...Asked[]]): string {
  const sections = groupBy(asked, ({ subject }) => oneLine(headingsOf(subject).join(' > ')));
  const list = [...sections].flatMap(([heading, own]) => [
    `# ${heading}`,
    ...own.map(({ subject: { id, role, parsed }, judgement, mark }) => {
      return `${id} mark ${mark} challenge ${challengeOf(judgement as StatementJudgement)} ${role}: ${oneLine(parsed.words)}`;
    }),
  ]);
  const title = `${asked[0].subject.doc.path}, about ${sources.map(({ label }) => label).join(', ')}`;
  return assemble(claimCheck(), { STATEMENTS: [title, ...list].join('\n') });
}

/** A rough count that errs high: code takes about three characters for a token, and Chinese one. */
export function estimateTokens(text: string): number {
  const wide = text.replace(/\p{ASCII}+/gu, '').length;
  return Math.ceil((text.length - wide) / 3.2 + wide);
}
