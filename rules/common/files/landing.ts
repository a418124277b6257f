import type { CitationClaim, Subject } from '../../../src/model/claims/files.js';
import type { LineRange } from '../../../src/model/position.js';
import { isCodeOrConfig } from '../../../src/source/file-kinds.js';
import type { CitedFile } from './cited-file.js';
import { echoesText, isAdrift, judgeMiss, type Miss, SLIP } from './miss.js';
import { sightQuote } from './quote-sighting.js';
import { distanceTo, isSpecific, keyOf, lineAt, type Sighting, sight, spells } from './sighting.js';

/** What the cited lines of one file show. */
export type Landing =
  | { lands: 'on-name'; subject: Subject; at?: LineRange }
  | { lands: 'on-quote' }
  /** The lines exist, and nothing shows them to be right or wrong. `held` says whether the file holds a subject. */
  | { lands: 'open'; held: boolean }
  | ({ lands: 'off-name' } & Miss)
  | { lands: 'off-quote'; at: LineRange }
  | { lands: 'without-name'; subject: Subject }
  | { lands: 'past-end'; cited: LineRange; sighting?: Sighting };

export const isMiss = ({ lands }: Landing): boolean => lands !== 'on-name' && lands !== 'on-quote' && lands !== 'open';

async function sightings(file: CitedFile, cited: LineRange[], subjects: Subject[]): Promise<Sighting[]> {
  const found = await Promise.all(subjects.map((subject) => sight(file, cited, subject)));
  return found.filter((sighting) => sighting !== undefined);
}

export async function landIn(file: CitedFile, claim: CitationClaim): Promise<Landing> {
  const cited = claim.file.lines;
  const own = claim.subjects.filter(({ tie }) => tie !== 'around');
  if (cited.length === 0) return landByName(file, own[0] as Subject);
  const beyond = cited.find(({ line }) => line > file.length);
  if (!beyond) return landOnLines(file, claim, own);
  const sighting = (await sightings(file, cited, own)).find(({ telling }) => telling);
  return { lands: 'past-end', cited: beyond, sighting };
}

/** `a.py:name` cites no lines: the file need only hold the name. */
async function landByName(file: CitedFile, subject: Subject): Promise<Landing> {
  const held = file.linesWith(subject.parts.at(-1) ?? '').length > 0;
  const sighting = held ? await sight(file, [lineAt(1)], subject) : undefined;
  return sighting ? { lands: 'on-name', subject, at: sighting.at } : { lands: 'without-name', subject };
}

async function landOnLines(file: CitedFile, claim: CitationClaim, own: Subject[]): Promise<Landing> {
  const cited = claim.file.lines;
  const held = own.filter((subject) => keyOf(subject, file) !== undefined);
  const specific = held.filter((subject) => subject.tie === 'direct' || isSpecific(file, subject));
  // A plain word speaks for the lines only when nothing more specific can speak against them.
  const spelt = (specific.length > 0 ? specific : held).find((subject) => spells(file, cited, subject));
  if (spelt) return { lands: 'on-name', subject: spelt };
  const quote = await sightQuote(file, cited, claim.quoted);
  if (quote?.on) return { lands: 'on-quote' };
  const echoes = echoesText(file, claim);
  const direct = own.find(({ tie }) => tie === 'direct');
  // The file is parsed only when its declarations can show the citation to be wrong.
  const seen = isCodeOrConfig(file.path) && (direct || !echoes) ? await sightings(file, cited, specific) : [];
  const on = seen.find(({ stands }) => stands === 'on');
  if (on) return { lands: 'on-name', subject: on.subject };
  if (quote && quote.count > 1 && distanceTo(cited, quote.at) > SLIP) return { lands: 'off-quote', at: quote.at };
  const telling = seen.filter((sighting) => sighting.telling);
  const miss = telling.length > 0 && (await judgeMiss(file, claim, telling, echoes));
  if (miss) return { lands: 'off-name', ...miss };
  const lacked =
    direct &&
    !held.includes(direct) &&
    telling.length === 0 &&
    !echoes &&
    isCodeOrConfig(file.path) &&
    !isAdrift(claim);
  return lacked ? { lands: 'without-name', subject: direct } : { lands: 'open', held: held.length > 0 };
}
