import { holdsLine } from '../../src/model/position.js';
import { declarationsAnywhere } from '../../src/resolve/candidates.js';
import type { Quote } from './quote.js';

const MOST_NAMESAKES = 3;

/** A function that a quote is introduced with, and the other one whose code it is. */
export async function otherSubject({
  claim: { subjects },
  comparison,
}: Quote): Promise<{ name: string; actual: string } | undefined> {
  if (subjects.length === 0) return undefined;
  const { snapshot, path } = comparison.origin;
  const declarations = (await snapshot.analyse('facts', path))?.declarations ?? [];
  const shown = declarations.filter(
    (each) =>
      each.hasBody && comparison.pairs.some(({ is, source }) => is === 'same' && holdsLine(each, source?.line ?? 0)),
  );
  if (!shown[0] || shown.some(({ name }) => subjects.includes(name))) return undefined;
  for (const name of subjects) {
    const here = declarations.filter((each) => each.name === name);
    const meant = here.length > 0 ? here : await declarationsAnywhere(snapshot, name, MOST_NAMESAKES);
    if (meant.some(({ parameters }) => parameters)) return { name, actual: shown[0].name };
  }
  return undefined;
}
