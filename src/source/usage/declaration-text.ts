import type { Located, Snapshot } from '../../model/source.js';
import { familyOfPath } from '../families.js';

/** The lines of a declaration, from its first keyword unless another line is given. */
export async function textOf(snapshot: Snapshot, { path, line, endLine }: Located, from = line): Promise<string> {
  return ((await snapshot.read(path)) ?? '')
    .split('\n', endLine)
    .slice(from - 1)
    .join('\n');
}

/** A property of that name is another thing. */
const READS_ARGUMENTS = /(?<![\w$]|[^.]\.)arguments(?:\[|\.length|\))/;

/** Whether a script's function takes more than it lists, by reading `arguments`. */
export const takesUnlisted = async (snapshot: Snapshot, callable: Located): Promise<boolean> =>
  familyOfPath(callable.path) === 'typescript' && READS_ARGUMENTS.test(await textOf(snapshot, callable));
