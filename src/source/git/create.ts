import { execFileSync } from 'node:child_process';
import { gitEnvironment } from './environment.js';

export interface Release {
  tag: string;
  /** The files that it adds or changes. */
  files: { path: string; bytes: Uint8Array }[];
}

const FIRST_DATE = 1_767_225_600;
const DAY = 86_400;

/** Makes a bare repository with a tagged commit for each release. The same releases give the same commits anywhere. */
export function createRepository(folder: string, releases: readonly Release[]): void {
  const data = (bytes: Uint8Array) => [`data ${bytes.length}\n`, bytes, '\n'];
  const stream = releases.flatMap(({ tag, files }, index) => [
    `commit refs/heads/main\ncommitter crossreview <demo@example.invalid> ${FIRST_DATE + index * DAY} +0000\n`,
    ...data(Buffer.from(`Release ${tag}\n`)),
    ...files.flatMap(({ path, bytes }) => [`M 100644 inline ${path}\n`, ...data(bytes)]),
    `reset refs/tags/${tag}\nfrom refs/heads/main\n`,
  ]);
  const git = (args: string[], input?: Buffer) =>
    execFileSync('git', args, { env: gitEnvironment(), input, stdio: 'pipe' });
  git(['init', '--bare', '--initial-branch=main', '--object-format=sha1', folder]);
  git(['--git-dir', folder, 'fast-import', '--quiet'], Buffer.concat(stream.map((part) => Buffer.from(part))));
}
