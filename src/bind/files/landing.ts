import type { CitationClaim, Subject } from '../../model/claims/files.js';
import type { LineRange } from '../../model/position.js';
import type { Severity } from '../../model/rule.js';
import type { CitedFile } from './cited-file.js';
import {
  declarationAround,
  distanceTo,
  lineAt,
  type Sighting,
  sight,
  sightQuote,
  spells,
  touches,
} from './sighting.js';
import { looksChosen } from './statements.js';

/** What the cited lines of one file show. */
export type Landing =
  | { lands: 'on-name'; subject: Subject; at?: LineRange }
  | { lands: 'on-quote' }
  /** The lines exist, and nothing shows them to be right or wrong. `held` says whether the file holds a subject. */
  | { lands: 'open'; held: boolean }
  | { lands: 'off-name'; severity: Severity; sighting: Sighting }
  | { lands: 'off-quote'; severity: Severity; at: LineRange }
  | { lands: 'without-name'; subject: Subject }
  | { lands: 'past-end'; cited: LineRange; sighting?: Sighting };

export const isMiss = ({ lands }: Landing): boolean => lands !== 'on-name' && lands !== 'on-quote' && lands !== 'open';

const PROSE_FILE = /\.(?:mdx?|rst|adoc|txt)$/;
/** Lines this near to the code still show it to a reader, so they do not block. */
const SLIP = 2;

async function sightings(file: CitedFile, cited: LineRange[], subjects: Subject[]): Promise<Sighting[]> {
  const found = await Promise.all(subjects.map((subject) => sight(file, cited, subject)));
  return found.filter((sighting) => sighting !== undefined);
}

export async function landIn(file: CitedFile, claim: CitationClaim): Promise<Landing> {
  const cited = claim.file.lines;
  const own = claim.subjects.filter(({ tie }) => tie !== 'around');
  if (cited.length === 0) return namedIn(file, own[0] as Subject);
  const beyond = cited.find(({ line }) => line > file.length);
  if (beyond) return { lands: 'past-end', cited: beyond, sighting: (await sightings(file, cited, own))[0] };
  const spelt = own.find((subject) => spells(file, cited, subject));
  if (spelt) return { lands: 'on-name', subject: spelt };
  const quote = await landOnQuote(file, claim);
  if (quote?.lands === 'on-quote') return quote;
  const seen = await sightings(file, cited, own);
  const on = seen.find(({ stands }) => stands === 'on');
  if (on) return { lands: 'on-name', subject: on.subject };
  return quote ?? (await judgeMiss(file, claim, seen));
}

/** `a.py:name` cites no lines: the file need only hold the name. */
async function namedIn(file: CitedFile, subject: Subject): Promise<Landing> {
  const held = file.linesWith(subject.parts.at(-1) ?? '').length > 0;
  const sighting = held ? await sight(file, [lineAt(1)], subject) : undefined;
  return sighting ? { lands: 'on-name', subject, at: sighting.at } : { lands: 'without-name', subject };
}

async function landOnQuote(
  file: CitedFile,
  { quoted, file: { lines: cited } }: CitationClaim,
): Promise<Landing | undefined> {
  const quote = sightQuote(file, quoted);
  if (!quote) return undefined;
  if (touches(cited, quote.at) || quote.lines.some((line) => touches(cited, lineAt(line))))
    return { lands: 'on-quote' };
  const around = await declarationAround(file, quote.at.line);
  if (around && touches(cited, { line: around.docLine, endLine: around.line })) return { lands: 'on-quote' };
  if (distanceTo(cited, quote.at) <= SLIP || quote.count < 2) return undefined;
  return { lands: 'off-quote', severity: 'error', at: quote.at };
}

/** Whether the lines hold a word of the clause that is rare in the file. */
function echoesClause(file: CitedFile, { words, file: { lines: cited } }: CitationClaim): boolean {
  const text = cited.map((range) => file.textOf(range).toLowerCase()).join('\n');
  return words.some((word) => word.length > 3 && text.includes(word) && file.linesWith(word).length * 20 < file.length);
}

async function judgeMiss(file: CitedFile, claim: CitationClaim, seen: Sighting[]): Promise<Landing> {
  const cited = claim.file.lines;
  const open: Landing = { lands: 'open', held: seen.length > 0 };
  if (PROSE_FILE.test(file.path)) return open;
  const telling = seen.filter((sighting) => sighting.telling);
  const direct = telling.find(({ subject }) => subject.tie === 'direct');
  const further = await sightings(
    file,
    cited,
    claim.subjects.filter(({ tie }) => tie === 'around'),
  );
  const echoes = echoesClause(file, claim) || further.some(({ stands, telling }) => telling && stands === 'on');
  const chosen = cited.every((range) => looksChosen(file, range));
  const meansWholeFile = cited.every(({ endLine }) => endLine === 1);
  const distant = (sighting: Sighting) => distanceTo(cited, sighting.at) > SLIP;
  const miss = (sighting: Sighting, severity: Severity = 'warning'): Landing => ({
    lands: 'off-name',
    severity,
    sighting,
  });
  if (
    direct?.stands === 'off' &&
    direct.declarations.some(({ local, kind, hasBody }) => hasBody || (!local && kind !== 'key'))
  ) {
    return miss(direct, distant(direct) && !(echoes && chosen) && !meansWholeFile ? 'error' : 'warning');
  }
  if (claim.file.continues?.near === false && !claim.file.code) return open;
  // Inside a long class, a line that shows nothing of the clause is as good as anywhere.
  if (direct && touches(cited, direct.at))
    return echoes || cited.some(({ line, endLine }) => endLine > line) ? open : miss(direct);
  if (direct) return (echoes && chosen) || !distant(direct) ? open : miss(direct);
  if (echoes) return open;
  const named = claim.subjects.find(({ tie }) => tie === 'direct');
  if (named && seen.length === 0) return { lands: 'without-name', subject: named };
  const [first] = telling;
  return first && !chosen && seen.every((each) => each.stands === 'off' && distant(each)) ? miss(first) : open;
}
