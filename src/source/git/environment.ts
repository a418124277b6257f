import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Keeps git off the network, out of the index's lock, in English, and from reading paths as patterns. */
const GIT_VARIABLES = {
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_NO_REPLACE_OBJECTS: '1',
  LC_ALL: 'C',
};

/** The settings that would have a read-only command run a program, write, or give another answer. */
const PINNED_SETTINGS = [
  'core.fsmonitor=false',
  'core.quotePath=false',
  'color.ui=false',
  'color.diff=false',
  'diff.autoRefreshIndex=false',
  'diff.orderFile=/dev/null',
  'i18n.logOutputEncoding=UTF-8',
  'log.diffMerges=separate',
  'log.follow=false',
  'log.showRoot=true',
  'log.showSignature=false',
];

/** All that git needs to start and find the user's config. A hook's `GIT_DIR` would point it at another repository. */
const INHERITED =
  /^(?:PATH|PATHEXT|HOME|HOMEDRIVE|HOMEPATH|USERPROFILE|XDG_CONFIG_HOME|SYSTEMROOT|PROGRAMDATA|TMPDIR|TEMP|TMP|SUDO_UID|DEVELOPER_DIR|(?:DY)?LD_LIBRARY_PATH|GIT_CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM|PARAMETERS|COUNT|KEY_\d+|VALUE_\d+))$/i;

export function gitEnvironment(): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  return { ...(Object.fromEntries(inherited) as Record<string, string>), ...GIT_VARIABLES };
}

export const isBareRepository = (folder: string): boolean =>
  existsSync(join(folder, 'HEAD')) && existsSync(join(folder, 'objects'));

/** The arguments that go before a command that runs in this folder. */
export function gitOptions(folder: string, settings: readonly string[] = []): string[] {
  // A bare repository given as the source is named explicitly. Unlike `--git-dir`, this keeps the check of its owner.
  const bare = isBareRepository(folder) ? ['safe.bareRepository=all'] : [];
  return [...PINNED_SETTINGS, ...bare, ...settings].flatMap((setting) => ['-c', setting]);
}
