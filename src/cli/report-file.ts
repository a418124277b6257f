import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { InputError } from '../model/errors.js';
import { withGitIfAny } from '../session/optional-git.js';
import { isRoundFile } from '../session/settings.js';
import { isFolder } from '../session/walk.js';
import { hasOwnName, isOwnOutput, isReply } from '../source/own-files.js';
import { keepsSecrets } from '../source/secrets.js';

/** How the text format ends, with its snapshots and its verdict, and how GitHub's does. */
const LAST_VERDICT =
  /(?:^|\n)(?:(?:.{1,80} )?head .+\r?\n|::\w+ title=crossreview::)(?:PASS|FAIL|INCOMPLETE|未完成)(?:: |：).*\s*$/;
const ROUND_AS_TEXT = /^(?:Independent cross-review: .*, round \d+|独立交叉审查：.* 轮)\r?\n/;
/** HTML reports of 0.1.0 name no generator. */
const TITLE_VERDICT = /^<title>(?:PASS|FAIL|OPEN|INCOMPLETE|未完成) · /m;
/** Nobody writes these by hand. */
const OUTPUT_EXTENSIONS = new Set(['.sarif', '.xml', '.log', '.out']);
const REPORT_EXTENSIONS = new Set([...OUTPUT_EXTENSIONS, '', '.json', '.md', '.html', '.txt']);

const isBaseline = (text: string): boolean => /^\{\s*"formatVersion": \d+,\s*"findings"/.test(text);

const isTracked = (file: string): Promise<boolean> =>
  withGitIfAny(dirname(file), async (git) => Boolean(git && !git.bare && (await git.run(['ls-files', '--', file]))));

/** A mistyped flag must not destroy a file, so a report replaces only an earlier report or some tool's untracked output. */
async function isWorthKeeping(file: string): Promise<boolean> {
  const text = readFileSync(file, 'utf8');
  const extension = extname(file).toLowerCase();
  if (hasOwnName(basename(file)) || isBaseline(text) || isReply(text) || keepsSecrets(file)) return true;
  if (isOwnOutput(text)) return false;
  const hasVerdict = [LAST_VERDICT, TITLE_VERDICT, ROUND_AS_TEXT].some((pattern) => pattern.test(text));
  if (hasVerdict && REPORT_EXTENSIONS.has(extension)) return false;
  return (!hasVerdict && !OUTPUT_EXTENSIONS.has(extension)) || isTracked(file);
}

export function refuseAsReport(file: string): void {
  if (isFolder(file)) throw new InputError(`${file} is a folder; name a file for the report`);
  if (isRoundFile(file)) throw new InputError(`${file} is the name of a review's round; choose another`);
  if (hasOwnName(basename(file)))
    throw new InputError(`crossreview keeps its own data in ${file}; choose another name`);
}

export async function refuseToOverwrite(file: string): Promise<void> {
  refuseAsReport(file);
  const stats = existsSync(file) ? statSync(file) : undefined;
  // A device such as /dev/stdout may lead to a file that the shell has opened.
  if (file.startsWith('/dev/') || !stats?.isFile() || stats.size === 0) return;
  if (await isWorthKeeping(realpathSync(file)))
    throw new InputError(`${file} holds something other than a report; write the report elsewhere, or delete it first`);
}
