import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Git } from './git.js';

/** Text that changes when the refs or what the clone holds do. Two full clones of one repository give the same. */
export async function repositoryState(git: Git): Promise<string> {
  const read = (name: string) => {
    const file = join(git.commonFolder, name);
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  };
  const refs = await git.run(['show-ref', '--head']);
  // A commit that is fetched by its id moves no ref.
  const fetched = (read('FETCH_HEAD').match(/^\w+/gm) ?? []).filter((id) => !refs.includes(id));
  const held = git.partial && [
    await git.run(['count-objects']),
    readdirSync(join(git.commonFolder, 'objects', 'pack')),
  ];
  return JSON.stringify([refs, fetched, held, read('shallow')]);
}
