import { namesOf } from '../../claims/diagrams/labels.js';
import type { Mention, Passage } from '../../model/chapter.js';
import type { DiagramClaim, TieComment } from '../../model/claims/diagrams.js';
import type { Context } from '../../model/context.js';
import { type Routine, routineName } from '../../model/flow.js';
import type { Place } from '../../model/place.js';
import { covers, linesOverlap } from '../../model/position.js';
import type { Snapshot } from '../../model/source.js';
import { bindFile } from '../file.js';
import { routineAt, routinesIn, routinesInside, routinesOf } from '../flow/routines.js';
import { bindName } from '../name.js';
import { hasOutlines } from './files.js';

const MOST_MENTIONS = 6;
const MOST_FILES = 20;
const MOST_CITED = 4;

async function routinesMeant(context: Context, place: Place, mention: Mention, snapshot: Snapshot): Promise<Routine[]> {
  if (mention.type === 'name') {
    const binding = mention.form === 'identifier' ? await bindName(context, place, mention, snapshot) : undefined;
    const candidates =
      binding?.found === 'declared' ? binding.candidates.filter(({ parameters }) => parameters).slice(0, 2) : [];
    return (await Promise.all(candidates.map((each) => routinesOf(snapshot, each)))).flat().slice(0, 2);
  }
  if (mention.type !== 'file' || !mention.lines[0]) return [];
  const [lines] = mention.lines;
  const binding = await bindFile(context, place, mention, snapshot);
  const [path, other] = binding.found === 'file' ? binding.paths : [];
  // Lines of another commit need not be the same lines here.
  if (!path || other || binding.found !== 'file' || !(await sameText(path, binding.snapshot, snapshot))) return [];
  const around = await routineAt(snapshot, path, lines);
  const inner = around ? await routinesInside(snapshot, around) : await routinesIn(snapshot, path);
  const cited = inner.filter(({ outline }) => linesOverlap(outline, lines));
  return (cited.length > 0 || !around ? cited : [around]).slice(0, MOST_CITED);
}

const sameText = async (path: string, a: Snapshot, b: Snapshot): Promise<boolean> =>
  a.commit === b.commit || (await a.read(path)) === (await b.read(path));

/** The functions that the sentences around a diagram name or cite. */
export async function introducedRoutines(
  context: Context,
  claim: DiagramClaim,
  snapshot: Snapshot,
): Promise<Routine[]> {
  const mentions = claim.introduction.flatMap((passage) => {
    const { block, mentions: own } = context.chapter.passages[passage] as Passage;
    return own.map((mention) => ({ mention, place: { block, passage, span: mention.span } }));
  });
  const routines: Routine[] = [];
  for (const { mention, place } of mentions.filter(({ mention }) => mayBeRoutine(mention)).slice(0, MOST_MENTIONS)) {
    routines.push(...(await routinesMeant(context, place, mention, snapshot)));
  }
  return [...new Set(routines)];
}

function mayBeRoutine(mention: Mention): boolean {
  if (mention.type === 'file') return mention.lines.length > 0;
  return (
    mention.type === 'name' && mention.form === 'identifier' && /^_*[a-z]|^[A-Z].*\./.test(mention.parts.join('.'))
  );
}

/** The functions that a comment's symbol means. */
export async function routinesTiedBy(
  context: Context,
  { block }: DiagramClaim,
  { symbol, span }: TieComment,
  snapshot: Snapshot,
): Promise<Routine[]> {
  const parts = namesOf(`${symbol}()`)[0]?.parts ?? [symbol];
  const mention = {
    type: 'name',
    form: 'identifier',
    parts,
    written: symbol,
    code: true,
    span,
    from: 0,
    to: 0,
  } as const;
  const meant = await routinesMeant(context, { block, span }, mention, snapshot);
  if (meant.length > 0) return meant;
  // The files that the chapter points to may only hold a variable of that name, and a listener has no declaration.
  const last = parts.at(-1) ?? symbol;
  const files = await (last.includes('/') ? snapshot.filesWith(last) : snapshot.filesDeclaring(last));
  const routines = await Promise.all(
    files
      .filter(hasOutlines)
      .slice(0, MOST_FILES)
      .map((path) => routinesIn(snapshot, path)),
  );
  return routines
    .flat()
    .filter((routine) => routine.outline.name === last && `.${routineName(routine)}`.endsWith(`.${symbol}`))
    .slice(0, MOST_CITED);
}

/** The comments that tie the whole diagram: its own, else the nearest pin of a symbol over it. */
export function tiesOfWhole({ chapter }: Context, claim: DiagramClaim): TieComment[] {
  const own = claim.ties.filter(({ node }) => node === undefined);
  const symbol = chapter.pins.findLast((pin) => pin.symbol && covers(pin.span, claim.span))?.symbol;
  return own.length > 0 || !symbol ? own : [{ symbol, span: claim.span }];
}
