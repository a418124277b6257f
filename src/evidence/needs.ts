import type { Excerpt, Packet } from '../model/packet.js';
import { matchPath } from '../resolve/path-match.js';
import type { Session } from '../session/session.js';

/** The code for the names and paths that a reader of a packet asks for. Ids go on from the packet's. */
export async function excerptsFor(
  session: Session,
  needs: readonly string[],
  { packet, lines = 200 }: { packet?: Pick<Packet, 'excerpts'>; lines?: number } = {},
): Promise<Excerpt[]> {
  const { head } = session.sources[0];
  const excerpts: Excerpt[] = [];
  const share = Math.floor(lines / needs.length);
  for (const need of needs) {
    const [file] = (await matchPath(need, head)).files;
    const [found] = file
      ? [{ path: file, line: 1, endLine: share }]
      : await head.declarations(need.match(/[\w$]+/g)?.at(-1) ?? '');
    if (!found) continue;
    const { path, line } = found;
    const text = (await head.read(path))?.split(/\r?\n/).slice(line - 1, Math.min(found.endLine, line + share - 1));
    const id = `e${(packet?.excerpts.length ?? 0) + excerpts.length + 1}`;
    if (text?.length)
      excerpts.push({
        id,
        commit: head.commit,
        path,
        line,
        endLine: line + text.length - 1,
        text: text.join('\n'),
        why: `asked for: ${need}`,
      });
  }
  return excerpts;
}
