import type { LineRange } from './position.js';

export const JUDGEMENTS_FILE = 'crossreview.judgements.json';

/** The `rule` of a judgement's result, which a config, a baseline or an ignore comment may name. */
export const JUDGED_RULE = 'judged-statement';

/** People may write an id's first four characters or more. */
export const isNamedBy = (id: string, written: string): boolean => written.length >= 4 && id.startsWith(written);

export const ANSWER_STATUSES = ['supported', 'contradicted', 'no-claim', 'undecided'] as const;
export type AnswerStatus = (typeof ANSWER_STATUSES)[number];

/** A person's word stands by itself. An agent's or a model's contradiction or `no-claim` needs a second reading. */
export const JUDGE_KINDS = ['person', 'agent', 'model'] as const;
export type JudgeKind = (typeof JUDGE_KINDS)[number];

export interface Judge {
  kind: JudgeKind;
  name: string;
  /** The reviewer of a round who gave, ran or adopted the judgement. */
  reviewer?: string;
}

/** Text of the source. Its lines are where it stood when it was quoted. */
export interface Quote extends LineRange {
  path: string;
  /** A line that holds only `...` stands for lines left out. */
  text: string;
  /** Only for a snapshot other than head. */
  commit?: string;
  /** Only when the config names several sources. */
  source?: string;
}

/** What a reader says of one statement. */
export interface Answer {
  statement: string;
  status: AnswerStatus;
  why?: string;
  fix?: string;
  quotes?: (Pick<Quote, 'path' | 'text'> & Partial<Quote>)[];
  /** Names and paths whose code would settle an undecided statement. */
  need?: string[];
  /** Names that the answer takes to be missing from the source, or used nowhere else. */
  absent?: string[];
  /** In a second reading, the word that its prompt gives for the statement. */
  challenge?: string;
  /** The word that the prompt gives for the statement, which ties the answer to the text and code that it showed. */
  mark?: string;
}

/** Code that a judgement holds only as long as it is unchanged. */
export interface Dependency {
  /** Absent when this stands for the places that use `name`, or with no name for the whole source. */
  path?: string;
  /** A declaration with its owners, or empty for what lies outside the file's declarations. */
  name: string;
  hash: string;
  source?: string;
  /** Set when it is the base's code, and not head's. */
  atBase?: boolean;
}

export interface Reading {
  status: AnswerStatus;
  by: Judge;
  why: string;
  quotes: Quote[];
  /** All that the reader has asked to see. */
  need?: string[];
  /** How often the reader has answered `undecided` and asked for more. */
  requests?: number;
}

/** A reader's verified answer on one statement. */
export interface StatementJudgement extends Reading {
  /** The chapter's path. */
  doc: string;
  statement: string;
  /** The start of the statement, for whoever reads the file. */
  text: string;
  /** A hash of the text around the statement that gives it its meaning. */
  context: string;
  fix?: string;
  restsOn: Dependency[];
  second?: Reading;
  /** A second reading found that the statement makes a claim, so only a person may call it `no-claim`. */
  makesClaim?: boolean;
  /** It came from a file with no mark, so it may have been given for older text or code. */
  unmarked?: boolean;
  /** The ids of the rules' findings that a person overruled. */
  overrules?: string[];
}

/** Where judgements are kept: at most one for each statement. */
export interface JudgementStore {
  read(): Promise<readonly StatementJudgement[]>;
  /** Nothing else changes the judgements between the read and the write. */
  update(change: (kept: readonly StatementJudgement[]) => Promise<readonly StatementJudgement[]>): Promise<void>;
}
