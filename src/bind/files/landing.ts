import type { CitationClaim, Subject } from '../../model/claims/files.js';
import { isCodeOrConfig } from '../../model/file-kinds.js';
import type { LineRange } from '../../model/position.js';
import type { Severity } from '../../model/rule.js';
import type { CitedFile } from './cited-file.js';
import { sightQuote } from './quote-sighting.js';
import {
  beginsNamesake,
  distanceTo,
  framesDeclarations,
  isSpecific,
  keyOf,
  lineAt,
  type Sighting,
  sight,
  spells,
  touches,
  usesCited,
} from './sighting.js';
import { looksChosen } from './statements.js';

/** What the cited lines of one file show. */
export type Landing =
  | { lands: 'on-name'; subject: Subject; at?: LineRange }
  | { lands: 'on-quote' }
  /** The lines exist, and nothing shows them to be right or wrong. `held` says whether the file holds a subject. */
  | { lands: 'open'; held: boolean }
  /** `declared` says that the citation can only have meant the name's declaration. */
  | { lands: 'off-name'; severity: Severity; sighting: Sighting; declared?: boolean }
  | { lands: 'off-quote'; at: LineRange }
  | { lands: 'without-name'; subject: Subject }
  | { lands: 'past-end'; cited: LineRange; sighting?: Sighting };

export const isMiss = ({ lands }: Landing): boolean => lands !== 'on-name' && lands !== 'on-quote' && lands !== 'open';

/** Lines this near to the code still show it to a reader, so they do not block. */
const SLIP = 2;
const ROUGH_SLIP = 50;
/** What lines picked at random would show more often than this says nothing for a citation. */
const CHANCE = 0.15;

async function sightings(file: CitedFile, cited: LineRange[], subjects: Subject[]): Promise<Sighting[]> {
  const found = await Promise.all(subjects.map((subject) => sight(file, cited, subject)));
  return found.filter((sighting) => sighting !== undefined);
}

export async function landIn(file: CitedFile, claim: CitationClaim): Promise<Landing> {
  const cited = claim.file.lines;
  const own = claim.subjects.filter(({ tie }) => tie !== 'around');
  if (cited.length === 0) return namedIn(file, own[0] as Subject);
  const beyond = cited.find(({ line }) => line > file.length);
  if (beyond)
    return {
      lands: 'past-end',
      cited: beyond,
      sighting: (await sightings(file, cited, own)).find(({ telling }) => telling),
    };
  const held = own.filter((subject) => keyOf(subject, file) !== undefined);
  const specific = held.filter((subject) => subject.tie === 'direct' || isSpecific(file, subject));
  // A plain word speaks for the lines only when nothing more specific can speak against them.
  const spelt = (specific.length > 0 ? specific : held).find((subject) => spells(file, cited, subject));
  if (spelt) return { lands: 'on-name', subject: spelt };
  const quote = await sightQuote(file, cited, claim.quoted);
  if (quote?.on) return { lands: 'on-quote' };
  const echoes = echoesText(file, claim);
  // The file is parsed only when its declarations can show the citation to be wrong.
  const inDoubt = specific.some(({ tie }) => tie === 'direct') || (!echoes && isCodeOrConfig(file.path));
  const seen = inDoubt ? await sightings(file, cited, specific) : [];
  const on = seen.find(({ stands }) => stands === 'on');
  if (on) return { lands: 'on-name', subject: on.subject };
  if (quote && quote.count > 1 && distanceTo(cited, quote.at) > SLIP) return { lands: 'off-quote', at: quote.at };
  const roughlyRight = claim.rough && seen.some(({ at }) => distanceTo(cited, at) <= ROUGH_SLIP);
  const miss = isCodeOrConfig(file.path) && !roughlyRight && (await judgeMiss(file, claim, seen, echoes));
  return miss || { lands: 'open', held: held.length > 0 };
}

/** `a.py:name` cites no lines: the file need only hold the name. */
async function namedIn(file: CitedFile, subject: Subject): Promise<Landing> {
  const held = file.linesWith(subject.parts.at(-1) ?? '').length > 0;
  const sighting = held ? await sight(file, [lineAt(1)], subject) : undefined;
  return sighting ? { lands: 'on-name', subject, at: sighting.at } : { lands: 'without-name', subject };
}

/** Whether the lines hold a word of the clause, or a name from further off, that they would not hold by chance. */
function echoesText(file: CitedFile, { words, subjects, file: { lines: cited } }: CitationClaim): boolean {
  const text = cited.map((range) => file.textOf(range).toLowerCase()).join('\n');
  const share = cited.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0) / file.length;
  const isRare = (word: string) => word.length > 3 && file.countOf(word) * share < CHANCE;
  return (
    words.some((word) => text.includes(word) && isRare(word)) ||
    subjects.some((subject) => isRare((subject.parts.at(-1) ?? '').toLowerCase()) && spells(file, cited, subject))
  );
}

/** Whether lines that show none of the clause's names are wrong for it. */
async function judgeMiss(
  file: CitedFile,
  claim: CitationClaim,
  seen: Sighting[],
  echoes: boolean,
): Promise<Landing | undefined> {
  const { lines: cited, continues, code, link } = claim.file;
  const chosen = cited.some((range) => looksChosen(file, range));
  const telling = seen.filter((sighting) => sighting.telling && (sighting.subject.tie !== 'shared' || !chosen));
  const direct = telling.find(({ subject }) => subject.tie === 'direct');
  const deliberate = (echoes && chosen) || (direct !== undefined && (await beginsNamesake(file, cited, direct)));
  // Some authors write `:1` for the file as a whole.
  const meansWholeFile =
    !link &&
    cited.every(({ endLine }) => endLine === 1) &&
    (telling.length === 0 || !(await framesDeclarations(file, cited)));
  const distant = ({ at }: Sighting) => distanceTo(cited, at) > SLIP;
  const miss = (sighting: Sighting): Landing => ({ lands: 'off-name', severity: 'warning', sighting });
  if (direct?.stands === 'off' && direct.declarations.length > 0) {
    const severity = distant(direct) && !deliberate && !meansWholeFile ? 'error' : 'warning';
    return { lands: 'off-name', severity, sighting: direct, declared: !deliberate };
  }
  if (meansWholeFile || (continues?.near === false && !code)) return undefined;
  // Inside a long class, a line that shows nothing of the clause is as good as any.
  if (direct && touches(cited, direct.at))
    return echoes || cited.some(({ line, endLine }) => endLine > line || line - direct.at.line <= SLIP)
      ? undefined
      : miss(direct);
  if (direct) return deliberate || !distant(direct) ? undefined : miss(direct);
  if (echoes) return undefined;
  const named = claim.subjects.find(({ tie }) => tie === 'direct');
  if (named && seen.every(({ subject }) => subject !== named) && telling.length === 0)
    return { lands: 'without-name', subject: named };
  const [first] = telling;
  const astray = first && telling.every((each) => each.stands === 'off' && distant(each));
  if (!astray) return undefined;
  if (!(await framesDeclarations(file, cited))) return miss(first);
  // Another declaration is wrong only for a clause about one function or class, which has no use for it.
  const isTopic =
    claim.subjects.filter(({ tie }) => tie !== 'around').length === 1 &&
    first.declarations.some(({ hasBody, kind }) => hasBody || kind === 'class');
  return isTopic && first.subject.tie === 'clause' && !(await usesCited(file, cited, first)) ? miss(first) : undefined;
}
