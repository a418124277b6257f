import { chapterPackets } from '../evidence/index.js';
import { InputError } from '../model/errors.js';
import {
  type Answer,
  isNamedBy,
  type Judge,
  type JudgementStore,
  type StatementJudgement,
} from '../model/judgement.js';
import { memoByObject } from '../model/memo.js';
import type { Excerpt } from '../model/packet.js';
import type { RunChapter } from '../session/run/chapters.js';
import type { Run } from '../session/run/check.js';
import type { Session } from '../session/session.js';
import { judgementsFile } from './file.js';
import { type Held, recheck } from './holds.js';
import { isCurrent } from './mark.js';
import type { Question } from './question.js';
import { type Due, questionsFor } from './questions.js';
import { judgementAfter, nextStep } from './readings.js';
import type { ParsedAnswer } from './schema.js';
import { resultsOf, type Subject, subjectsOf } from './subject.js';
import { Refusal, type Verified, verifyAnswer } from './verify.js';

export interface JudgingSettings {
  /** Default: the project's file. */
  store?: JudgementStore;
  /** Ask only about statements that were judged before: those that a change opened, and readings that are unfinished. */
  reopened?: boolean;
  /** Set when the answers can seal a PASS. */
  inRound?: boolean;
}

export interface Acceptance {
  /** The ids of the statements. */
  accepted: string[];
  refused: { statement: string; reason: string }[];
}

interface DueSettings {
  /** The most prompts to give. */
  limit?: number;
  /** The most statements in one prompt. */
  size?: number;
  skip?(statement: string): boolean;
}

/** What the prompt asked, when the answers are a reply to one. */
interface Scope {
  /** An answer on any other statement is refused. */
  only?: readonly string[];
  reading?: Question['reading'];
  /** Set when only their marks can show when they were given. */
  fromFile?: boolean;
  /** Set when one verdict and its quotes stand for them all. */
  together?: boolean;
}

interface Offer {
  subject: Subject;
  answer: ParsedAnswer;
  verified: Verified;
  overrules?: string[];
}

const byStatement = (judgements: readonly StatementJudgement[]) =>
  new Map(judgements.map((each) => [each.statement, each]));

/** Asks what is due in a run of the rules, and verifies and keeps the answers. Every door judges through one. */
export class Judging {
  readonly #session: Session;
  readonly #chapters: ReadonlyMap<string, RunChapter>;
  readonly #store: JudgementStore;
  readonly #onlyReopened: boolean;
  readonly #inRound: boolean;
  readonly #refusals = new Map<string, string>();
  readonly #subjectsOf = memoByObject((checked: RunChapter) => subjectsOf(this.#session, checked));
  readonly #packetsOf = memoByObject((checked: RunChapter) => chapterPackets(this.#session, checked, { all: true }));

  constructor(session: Session, { chapters }: Run, { store, reopened = false, inRound = false }: JudgingSettings = {}) {
    this.#session = session;
    this.#chapters = new Map(chapters.flatMap((chapter) => chapter.statements.map(({ id }) => [id, chapter])));
    this.#store = store ?? judgementsFile(session);
    this.#onlyReopened = reopened;
    this.#inRound = inRound;
  }

  /** The prompts that are due: first readings, requests for more code, and second readings. */
  async due({ limit, size, skip }: DueSettings = {}): Promise<Question[]> {
    const kept = byStatement(await this.#store.read());
    const questions: Question[] = [];
    for (const checked of new Set(this.#chapters.values())) {
      if (limit !== undefined && questions.length >= limit) break;
      const due = (await this.#dueIn(checked, kept)).filter(({ subject }) => !skip?.(subject.id));
      if (due.length > 0)
        questions.push(...(await questionsFor(this.#session, due, await this.#packetsOf(checked), size)));
    }
    return questions.slice(0, limit);
  }

  /** How many statements await each reading. It builds no packet. */
  async countDue(): Promise<Record<Question['reading'], number>> {
    const kept = byStatement(await this.#store.read());
    const counts = { first: 0, second: 0 };
    for (const checked of new Set(this.#chapters.values()))
      for (const { step } of await this.#dueIn(checked, kept)) counts[step === 'first' ? 'first' : 'second']++;
    return counts;
  }

  /** Drops the judgements on statements that these chapters no longer hold. */
  async forgetRemoved(): Promise<void> {
    const paths = new Set([...this.#chapters.values()].map(({ summary }) => summary.path));
    const stays = ({ doc, statement }: StatementJudgement) => !paths.has(doc) || this.#chapters.has(statement);
    if (!(await this.#store.read()).every(stays)) await this.#store.update(async (kept) => kept.filter(stays));
  }

  /** Keeps the answers that the source bears out. */
  async accept(
    answers: readonly unknown[],
    by: Judge,
    { only, reading, fromFile, together }: Scope = {},
  ): Promise<Acceptance> {
    const { answerSchema, firstIssue } = await import('./schema.js');
    const refused: Acceptance['refused'] = [];
    const offers: Offer[] = [];
    const kept = byStatement(fromFile ? await this.#store.read() : []);
    for (const given of answers) {
      const statement = String(Object(given).statement ?? '');
      try {
        const { data: answer, error } = answerSchema.safeParse(given);
        if (error) throw new Refusal(firstIssue(error));
        const subject = await this.#subject(statement);
        if (!subject) throw new Refusal('the docs hold no such statement; it may have been edited since it was asked');
        if (only && !only.includes(statement)) throw new Refusal('the prompt did not ask about it');
        if (reading === 'second' && !answer.challenge) throw new Refusal('it lacks its "challenge"');
        const offer = await this.#offer(subject, answer, by, together);
        if (!only) await this.#refuseOutdated(offer, fromFile, kept.get(statement));
        offers.push({ ...offer, verified: { ...offer.verified, unmarked: fromFile && !answer.mark } });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refused.push({ statement, reason: error.message });
      }
    }
    const outcome = await this.#keep(offers);
    refused.push(...outcome.refused);
    for (const statement of outcome.accepted) this.#refusals.delete(statement);
    for (const { statement, reason } of refused) this.#refusals.set(statement, reason);
    return { accepted: outcome.accepted, refused };
  }

  /**
   * A person's word against a judgement or a rule's finding. `id` is that of a statement, which clears all its findings
   * unless the status is `contradicted`, or of one finding; or the start of either.
   */
  async overrule({ id, ...given }: Omit<Answer, 'statement'> & { id: string }, by: Judge): Promise<string> {
    if (by.kind !== 'person') throw new InputError('only a person can overrule');
    if (!given.why?.trim()) throw new InputError('the reason is empty; say why');
    const { subject, findings } = await this.#named(id);
    const earlier = (await this.#held(subject, byStatement(await this.#store.read()).get(subject.id)))?.judgement;
    // With no evidence of its own, it rests on the code that was quoted before.
    const quotes = given.quotes?.length ? given.quotes : earlier?.quotes;
    const offer = await this.#offer(subject, { ...given, quotes, statement: subject.id }, by).catch((error) => {
      throw error instanceof Refusal ? new InputError(error.message) : error;
    });
    await this.#keep([{ ...offer, overrules: ['supported', 'no-claim'].includes(given.status) ? findings : [] }]);
    return subject.id;
  }

  async #dueIn(checked: RunChapter, kept: ReadonlyMap<string, StatementJudgement>): Promise<Due[]> {
    const due: Due[] = [];
    for (const subject of await this.#subjectsOf(checked)) {
      if (this.#onlyReopened && !kept.has(subject.id)) continue;
      const held = await this.#held(subject, kept.get(subject.id));
      const step = nextStep(subject, held?.judgement);
      if (!step) continue;
      due.push({ subject, step, held, judgement: held?.judgement, refusal: this.#refusals.get(subject.id) });
    }
    return due;
  }

  async #named(written: string): Promise<{ subject: Subject; findings: string[] }> {
    const matches = [...new Set(this.#chapters.values())]
      .flatMap(({ statements }) => statements)
      .flatMap(({ id: statement, results }) => [statement, ...results].map((id) => ({ statement, id })))
      .filter(({ id }) => isNamedBy(id, written));
    const [match, other] = matches;
    if (other) throw new InputError(`several ids begin with "${written}"; give more of it`);
    if (!match) throw new InputError(`no statement or finding has the id "${written}"; see check --format json`);
    const subject = (await this.#subject(match.statement)) as Subject;
    const findings = resultsOf(subject).filter(({ status }) => status === 'contradicted');
    return { subject, findings: findings.map(({ id }) => id).filter((id) => [id, subject.id].includes(match.id)) };
  }

  async #subject(id: string): Promise<Subject | undefined> {
    const checked = this.#chapters.get(id);
    return checked && (await this.#subjectsOf(checked)).find((subject) => subject.id === id);
  }

  async #held(subject: Subject, judgement: StatementJudgement | undefined): Promise<Held | undefined> {
    const held = judgement && (await recheck(this.#session, subject, judgement));
    return held && 'judgement' in held ? held : undefined;
  }

  async #shownFor({ id, checked }: Subject): Promise<Excerpt[]> {
    return (await this.#packetsOf(checked)).flatMap(({ statements, excerpts }) => {
      const evidence = statements.find((each) => each.id === id)?.evidence ?? [];
      return evidence.flatMap((excerpt) => excerpts.find((each) => each.id === excerpt) ?? []);
    });
  }

  async #offer(subject: Subject, answer: ParsedAnswer, by: Judge, together = false): Promise<Offer> {
    const verified = await verifyAnswer(this.#session, subject, answer, by, {
      shown: () => this.#shownFor(subject),
      together,
    });
    return { subject, answer, verified };
  }

  /** A file with no marks, as one written from `evidence`, may be of any age, so it renews nothing and passes no round. */
  async #refuseOutdated({ subject, answer, verified }: Offer, fromFile = false, earlier?: StatementJudgement) {
    const { mark, status } = answer;
    const mend = 'answer the prompt that is due now, which --dry-run --output DIR writes';
    if (mark) {
      const packets = await this.#packetsOf(subject.checked);
      if (await isCurrent(this.#session, subject, packets, { mark, restsOn: verified.restsOn })) return;
      throw new Refusal(`by its "mark", the text or the code has changed since it was asked; ${mend}`);
    }
    const hasLapsed = earlier && !(await this.#held(subject, earlier));
    if (fromFile && (hasLapsed || (this.#inRound && status !== 'contradicted')))
      throw new Refusal(`it has no "mark", so it may be about older text or code; ${mend}`);
  }

  /** Decides against the judgements as they are at the moment of writing, which another run may have changed. */
  async #keep(offers: readonly Offer[]): Promise<Acceptance> {
    const outcome: Acceptance = { accepted: [], refused: [] };
    if (offers.length === 0) return outcome;
    await this.#store.update(async (kept) => {
      const all = byStatement(kept);
      for (const { subject, answer, verified, overrules } of offers) {
        try {
          const held = await this.#held(subject, all.get(subject.id));
          const judgement = judgementAfter(subject, held?.judgement, answer, verified);
          const cleared = overrules?.length ? [...new Set([...(judgement.overrules ?? []), ...overrules])] : undefined;
          all.set(subject.id, overrules ? { ...judgement, overrules: cleared } : judgement);
          outcome.accepted.push(subject.id);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          outcome.refused.push({ statement: subject.id, reason: error.message });
        }
      }
      return [...all.values()];
    });
    return outcome;
  }
}

export const openJudging = (session: Session, run: Run, settings?: JudgingSettings): Judging =>
  new Judging(session, run, settings);
