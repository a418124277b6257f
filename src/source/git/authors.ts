import type { Git } from './git.js';

/** Everyone who wrote part of a file, across renames, as `Name <email>` through the mailmap and as committed. */
export async function fileAuthors(git: Git, path: string): Promise<{ mapped: string[]; all: string[] }> {
  const format = '%P%x00%aN <%aE>%x00%an <%ae>%x00%(trailers:key=Co-authored-by,valueonly,separator=%x00)';
  const head = await git.commitOf('HEAD');
  const log = head && (await git.run(['log', '--follow', '--no-ext-diff', `--format=${format}`, head, '--', path]));
  const commits = (log ?? '')
    .split('\n')
    .map((line) => line.split('\0'))
    // The commit at which a shallow clone is cut seems to have written every file.
    .filter(([parents, author]) => author && (parents || !git.shallow));
  const coAuthors = commits.flatMap((fields) => fields.slice(3)).filter((each) => /^[^-].*<.*>$/.test(each));
  const mappedCoAuthors = coAuthors.length > 0 ? await git.run(['check-mailmap', ...new Set(coAuthors)]) : '';
  const mapped = [...commits.map((fields) => fields[1]), ...mappedCoAuthors.split('\n')];
  const distinct = (people: (string | undefined)[]) => [...new Set(people.flatMap((each) => each || []))].sort();
  return { mapped: distinct(mapped), all: distinct([...mapped, ...commits.flatMap((fields) => fields.slice(2))]) };
}
