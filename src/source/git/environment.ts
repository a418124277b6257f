/** Keeps git off the network, out of the index's lock, in English, and from reading paths as patterns. */
const GIT_VARIABLES = {
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_NO_REPLACE_OBJECTS: '1',
  LC_ALL: 'C',
};

/** Switches off the programs that a repository's config could have a read-only command run. */
export const GIT_SETTINGS = { 'core.fsmonitor': 'false', 'log.showSignature': 'false', 'core.quotePath': 'false' };

/** All that git needs to start and find the user's config. A hook's `GIT_DIR` would point it at another repository. */
const INHERITED =
  /^(?:PATH|PATHEXT|HOME|HOMEDRIVE|HOMEPATH|USERPROFILE|XDG_CONFIG_HOME|SYSTEMROOT|PROGRAMDATA|TMPDIR|TEMP|TMP|SUDO_UID|DEVELOPER_DIR|(?:DY)?LD_LIBRARY_PATH|GIT_CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM))$/i;

export function gitEnvironment(): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  return { ...(Object.fromEntries(inherited) as Record<string, string>), ...GIT_VARIABLES };
}
