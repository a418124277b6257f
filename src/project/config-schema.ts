import { z } from 'zod';
import { CLAIM_KINDS } from '../model/claim.js';
import { InputError } from '../model/errors.js';
import { LANGUAGES } from '../model/message.js';
import { suggestion } from '../text/suggest.js';

const text = z.string().min(1);
const texts = z.array(text);

function object<Shape extends z.ZodRawShape>(shape: Shape) {
  const unknownKey = (key = '') => `unknown key "${key}"; ${suggestion(key, Object.keys(shape))}`;
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? unknownKey(issue.keys[0]) : undefined),
  });
}

const sourceSettings = {
  source: text.optional().describe('The source repository: a path from this file, or a git URL.'),
  name: text.optional().describe('What the source is called, as `owner/name` or a bare name.'),
  head: text.optional().describe('The snapshot that the docs describe. Default: HEAD.'),
  base: text.optional().describe('The earlier snapshot that the docs compare it with.'),
  snapshots: z.record(text, text).optional().describe('Names that the docs use for snapshots, each with its ref.'),
  folders: texts.optional().describe('The folders of the source that the docs are about.'),
};

export const configSchema = object({
  $schema: text.optional(),
  docs: texts.optional().describe('Files, folders and globs to check.'),
  exclude: texts.optional().describe('Files, folders and globs to leave out.'),
  ...sourceSettings,
  sources: z
    .array(
      object({
        ...sourceSettings,
        source: sourceSettings.source.unwrap(),
        name: sourceSettings.name.unwrap(),
        docs: texts.optional().describe('The chapters that are about this source unless they name another.'),
      }),
    )
    .optional()
    .describe('Further source repositories, for docs that compare several.'),
  rules: z
    .record(text, z.enum(['error', 'warning', 'off']))
    .optional()
    .describe("A severity for all of a rule's findings."),
  outsideNames: texts.optional().describe("Names, paths and products that are not the source's. `*` matches anything."),
  lang: z.enum(LANGUAGES).optional().describe('The language of reports.'),
  strict: z.boolean().optional().describe('Whether warnings block too.'),
  baseline: text.optional().describe('A file of accepted findings.'),
  authors: z.record(text, texts).optional().describe('For each glob of chapters, who wrote them.'),
  review: object({
    folder: text.optional().describe('Where rounds are kept. Default: reports.'),
    mustJudge: z
      .array(z.enum(CLAIM_KINDS))
      .optional()
      .describe('The kinds of claim that a PASS may not leave unjudged.'),
  }).optional(),
});

export type Config = z.infer<typeof configSchema>;

export function parseConfig(value: unknown, file: string): Config {
  const parsed = configSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError([file, issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
}

/** What `schema/config.json` holds. */
export const configJsonSchema = (): object => ({
  title: 'crossreview config',
  ...z.toJSONSchema(configSchema, { target: 'draft-7' }),
});
