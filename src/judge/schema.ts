import { z } from 'zod';
import { ANSWER_STATUSES, JUDGE_KINDS } from '../model/judgement.js';

/** Models often write `null` for a field that they leave out. */
const optional = <Type extends z.ZodType>(type: Type) => type.nullish();
const line = z.number().int().positive();
const names = z.array(z.string().min(1).max(300)).max(20);

export const answerSchema = z.object({
  statement: z.string().describe("the statement's id"),
  status: z.enum(ANSWER_STATUSES),
  why: optional(z.string().max(8000)).describe('what the code does; needed for a contradiction'),
  fix: optional(z.string().max(8000)).describe('what the text should say'),
  quotes: optional(
    z
      .array(
        z.object({
          path: z.string(),
          line: optional(line),
          endLine: optional(line),
          text: z.string().describe('the lines, copied; a line of ... stands for lines left out'),
          commit: optional(z.string()).describe('only for a snapshot other than head'),
          source: optional(z.string()).describe('only when the project has several sources'),
        }),
      )
      .max(40),
  ).describe('the code that decides it; needed for supported and contradicted'),
  need: optional(names).describe('names or paths whose code would settle an undecided statement'),
  absent: optional(names).describe('names that the answer takes to be missing, or used nowhere else'),
  challenge: optional(z.string()).describe('in a second reading, the word that its prompt gives'),
  mark: optional(z.string()).describe('the word that the prompt gives for the statement'),
});

export type ParsedAnswer = z.infer<typeof answerSchema>;

const reading = z.object({
  status: z.enum(ANSWER_STATUSES),
  by: z.object({ kind: z.enum(JUDGE_KINDS), name: z.string(), reviewer: z.string().optional() }),
  why: z.string(),
  quotes: z.array(
    z.object({
      path: z.string(),
      line,
      endLine: line,
      text: z.string(),
      commit: z.string().optional(),
      source: z.string().optional(),
    }),
  ),
  need: z.array(z.string()).optional(),
  requests: z.number().int().optional(),
});

/** Its fields are in the order in which the file holds them. */
export const judgementSchema = z.object({
  doc: z.string(),
  statement: z.string(),
  text: z.string(),
  ...reading.shape,
  fix: z.string().optional(),
  second: reading.optional(),
  makesClaim: z.boolean().optional(),
  unmarked: z.boolean().optional(),
  overrules: z.array(z.string()).optional(),
  context: z.string(),
  restsOn: z.array(
    z.object({
      path: z.string().optional(),
      name: z.string(),
      hash: z.string(),
      source: z.string().optional(),
      atBase: z.boolean().optional(),
    }),
  ),
});

export const fileSchema = z.object({ formatVersion: z.literal(1), judgements: z.array(judgementSchema) });

export function firstIssue({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}
