import { groupBy } from '../model/lists.js';
import { isMarkdown } from '../session/chapters.js';
import type { Git } from '../source/git/git.js';

/** Less of a chapter than this may be a template or a quote that several chapters share. */
const LEAST_SHARE = 0.1;
const BLAMED_LINE = /^author (.*)\nauthor-mail (.*)\n(?:[^\t\n].*\n)*?filename "?(.*?)"?\n\t(.*)/gm;

/** Who wrote a chapter's text in other chapters. A file's own history loses them when chapters are renumbered, split or joined. */
export async function authorsOfMovedText(git: Git, path: string): Promise<string[]> {
  // The commit at which a shallow clone is cut seems to have written every line.
  const head = !git.shallow && (await git.commitOf('HEAD'));
  const options = ['--line-porcelain', '-C10', '--no-textconv', '--ignore-revs-file='];
  const blame = (head && (await git.tryRun(['blame', ...options, head, '--', path]))) || '';
  const lines = [...blame.matchAll(BLAMED_LINE)].filter(([, , , , text]) => text?.trim());
  const fromChapters = lines.filter(([, , , file = '']) => isMarkdown(file));
  return [...groupBy(fromChapters, ([, name, email]) => `${name} ${email}`)].flatMap(([author, own]) =>
    own.length >= lines.length * LEAST_SHARE ? author : [],
  );
}
