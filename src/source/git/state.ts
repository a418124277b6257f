import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Git } from './git.js';

/** Text that changes when the refs, the remotes or what the clone holds do. */
export async function repositoryState(git: Git): Promise<string> {
  const shallowFile = join(git.commonFolder, 'shallow');
  const packs = join(git.commonFolder, 'objects', 'pack');
  const [refs, looseObjects] = await Promise.all([git.run(['show-ref', '--head']), git.run(['count-objects'])]);
  return JSON.stringify([
    refs,
    looseObjects,
    git.remoteUrls,
    existsSync(packs) && readdirSync(packs).sort(),
    existsSync(shallowFile) && readFileSync(shallowFile, 'utf8'),
  ]);
}
