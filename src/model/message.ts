export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface ProblemWords {
  message: string;
  impact: string;
  fix: string;
}

/** Something to say, in every language. Code goes in backticks; all else is plain text. */
type Message<Words> = Record<Language, Words> & { id: string; facts?: unknown };

/** What a finding says. */
export type Problem = Message<ProblemWords>;

/** Any other sentence: a confirmation, a reason, a binding or a limit. */
export type Note = Message<string>;

export interface Template<Facts, Words> {
  (facts: Facts): Message<Words>;
  /** The facts that a message was made from, if it came from this template. */
  factsOf(message: Message<Words> | undefined): Facts | undefined;
}

const templates =
  <Words>() =>
  <Facts = void>(id: string, { en, zh }: Record<Language, (facts: Facts) => Words>): Template<Facts, Words> =>
    Object.assign((facts: Facts) => ({ id, facts, en: en(facts), zh: zh(facts) }), {
      factsOf: (message?: Message<Words>) => (message?.id === id ? (message.facts as Facts) : undefined),
    });

export const note = templates<string>();
export const problem = templates<ProblemWords>();
