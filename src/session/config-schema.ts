import { z } from 'zod';
import { CLAIM_KINDS } from '../model/claim.js';
import { InputError } from '../model/errors.js';
import { LANGUAGES } from '../model/message.js';
import { isEncoding } from '../text/encoding.js';
import { suggestion } from '../text/suggest.js';

const text = z
  .string()
  .min(1)
  .refine((written) => !/[\b\f\n\r\t]/.test(written), 'JSON reads its backslash as an escape; write / instead');
const texts = z.array(text);
const path = text.overwrite((written) => written.replaceAll('\\', '/'));

const oneOf = <const Choices extends readonly [string, ...string[]]>(choices: Choices) =>
  z.enum(choices, {
    error: ({ input }) => `${JSON.stringify(input)} is not allowed; ${suggestion(String(input), choices)}`,
  });

function object<Shape extends z.ZodRawShape>(shape: Shape) {
  const unknownKey = (key = '') => `unknown key "${key}"; ${suggestion(key, Object.keys(shape))}`;
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? unknownKey(issue.keys[0]) : undefined),
  });
}

const sourceSettings = {
  source: path.optional().describe('The source repository: a path from this file, or a git URL.'),
  name: text.optional().describe('What the source is called, as `owner/name` or a bare name.'),
  head: text
    .optional()
    .describe('The snapshot that the docs describe. Default: the work tree if the docs lie in it, else HEAD.'),
  base: text.optional().describe('The earlier snapshot that the docs compare it with.'),
  snapshots: z.record(text, text).optional().describe('Names that the docs use for snapshots, each with its ref.'),
  folders: z.array(path).optional().describe('The folders of the source that the docs are about.'),
};

const configSchema = object({
  $schema: text.optional(),
  docs: texts.optional().describe('Files, folders and globs to check.'),
  exclude: texts.optional().describe('Files, folders and globs to leave out.'),
  encoding: text
    .refine(isEncoding, 'no such encoding; use a name such as "utf-8", "gbk", "big5" or "shift_jis"')
    .optional()
    .describe('The encoding of chapters that have no BOM. Default: utf-8.'),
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
    .record(text, oneOf(['error', 'warning', 'off']))
    .optional()
    .describe("A severity for all of a rule's findings."),
  outsideNames: texts.optional().describe("Names, paths and products that are not the source's. `*` matches anything."),
  lang: oneOf(LANGUAGES).optional().describe('The language of reports.'),
  strict: z.boolean().optional().describe('Whether warnings block too.'),
  baseline: path.optional().describe('A file of accepted findings.'),
  authors: z.record(text, texts).optional().describe('For each glob of chapters, who wrote them.'),
  review: object({
    folder: path.optional().describe('Where rounds are kept. Default: reports.'),
    mustJudge: z
      .array(oneOf([...CLAIM_KINDS, 'statement']))
      .optional()
      .describe('What a PASS may not leave unjudged: kinds of claim, and `statement` for every statement.'),
  }).optional(),
});

export type Config = z.infer<typeof configSchema>;

/** What the keys say against each other, where one of them would otherwise be passed over. */
function conflictIn(config: Config): string | undefined {
  const { source, name, sources = [] } = config;
  const stray = source === undefined && sources.length > 0 && Object.keys(sourceSettings).find((key) => key in config);
  if (stray) return `"${stray}" belongs to no source; move it into an entry of "sources", or add "source"`;
  const names = [name, ...sources.map((each) => each.name)];
  const twice = names.find((each, index) => names.indexOf(each) < index);
  return twice && `two sources are named "${twice}"; give each its own name`;
}

export function parseConfig(value: unknown, file: string): Config {
  const parsed = configSchema.safeParse(value);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new InputError([file, issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
  }
  const conflict = conflictIn(parsed.data);
  if (conflict) throw new InputError(`${file}: ${conflict}`);
  return parsed.data;
}

/** What `schema/config.json` holds. */
export const configJsonSchema = (): object => ({
  title: 'crossreview config',
  ...z.toJSONSchema(configSchema, { target: 'draft-7' }),
});
