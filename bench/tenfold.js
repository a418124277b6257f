import { filesAt, git, writeFiles } from './clones.js';

const COPIES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Each copy differs from the others, so that nothing cached by content is shared between them. */
export function withTenTimesTheDocs(course, folder) {
  const copies = COPIES.flatMap((copy) =>
    [...course.chapters].map(([path, text]) => [`copy-${copy}/${path}`, `${text}\n\nCopy ${copy}.\n`]),
  );
  writeFiles(folder, [...course.chapters, ...copies]);
  return { ...course, folder, docs: ['.'] };
}

/** A commit on top of head that adds nine altered copies of every file, so every name has ten declarations. */
export function withTenTimesTheSource(course, folder) {
  git(folder, ['clone', '--quiet', '--bare', '--shared', course.clone, '.']);
  const head = git(course.clone, ['rev-parse', `${course.head}^{commit}`])
    .toString()
    .trim();
  const files = [...filesAt(course.clone, head)].filter(([, bytes]) => bytes);
  const entries = COPIES.flatMap((copy) =>
    files.flatMap(([path, bytes]) => [
      Buffer.from(`M 100644 inline ${JSON.stringify(`copy-${copy}/${path}`)}\ndata ${bytes.length + copy}\n`),
      bytes,
      Buffer.from('\n'.repeat(copy + 1)),
    ]),
  );
  const header = `commit refs/heads/tenfold\ncommitter bench <bench@example.invalid> 2000000000 +0000\ndata 0\nfrom ${head}\n`;
  git(folder, ['fast-import', '--quiet'], Buffer.concat([Buffer.from(header), ...entries]));
  return { ...course, clone: folder, head: 'tenfold' };
}
