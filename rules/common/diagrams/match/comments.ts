import type { DiagramClaim } from '../../../../src/model/claims/diagrams.js';
import type { Diagram } from '../../../../src/model/diagram.js';
import { allMatches } from '../../../../src/model/matches.js';

const COMMENT = /^crossreview\s{0,5}[:：](.*)$/s;
const SETTING = /(\w{1,20})\s{0,5}=\s{0,5}"?([^\s",]{1,200})"?/g;

type Comments = Pick<DiagramClaim, 'symbols' | 'waivers' | 'unreadComments'>;

/** Reads `symbol=NAME`, `node=ID symbol=NAME` and `omit=SETTING -- reason`. */
export function readComments({ comments, nodes }: Diagram): Comments {
  const read: Comments = { symbols: [], waivers: [], unreadComments: [] };
  const ids = new Set(nodes.map(({ id }) => id));
  for (const { text, span } of comments) {
    const body = COMMENT.exec(text.trim())?.[1];
    if (body === undefined) continue;
    const [settings = '', ...rest] = body.split(/(?<=\s)--|——|—/);
    const reason = rest.join('--').trim();
    const { symbol, node, omit } = Object.fromEntries(
      allMatches(settings, SETTING).map(([, key, value]) => [key, value]),
    );
    if (symbol && (node === undefined || ids.has(node)))
      read.symbols.push({ symbol: symbol.replace(/\(\)$/, ''), node, span });
    else if (omit && reason) read.waivers.push({ setting: omit, reason, span });
    else read.unreadComments.push({ text: text.trim(), span });
  }
  return read;
}
