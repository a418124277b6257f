import type { NameMention } from '../../src/model/claims/names.js';
import type { Context } from '../../src/model/context.js';
import type { Place } from '../../src/model/place.js';
import type { Snapshot } from '../../src/model/source.js';
import { isDeploymentFile, isInTest } from '../../src/source/conventions.js';
import type { ResolvedFact } from '../common/values/resolve.js';

/** Whether a fact is a subclass's own value for a member of its base, and the text around does not name that subclass. */
async function isOverride(
  { chapter }: Context,
  place: Place,
  fact: ResolvedFact,
  snapshot: Snapshot,
): Promise<boolean> {
  const [name] = fact.owners;
  const owners = name ? await snapshot.declarations(name, { paths: [fact.path] }) : [];
  const subclass = owners.find(({ kind, supertypes }) => kind === 'class' && supertypes);
  if (!subclass) return false;
  const { text, blocks, sections } = chapter.document;
  let section = sections[blocks[place.block]?.section ?? 0];
  if (text.slice(section?.span.start, place.span.end).includes(subclass.name)) return false;
  for (; section; section = sections[section.parent ?? -1])
    if (blocks[section.heading ?? -1]?.prose.text.includes(subclass.name)) return false;
  const { members } = await snapshot.members(subclass, { named: fact.name });
  for (const {
    owners: [owner],
    path,
    line,
  } of members) {
    const values = owner === name ? [] : ((await snapshot.analyse('values', path))?.values ?? []);
    if (values.some((each) => each.name === fact.name && each.line === line)) return true;
  }
  return false;
}

/** The facts that say what the product's value is: none from a test, one deployment or a subclass's override. */
export async function definingFacts(
  context: Context,
  place: Place,
  { parts }: NameMention,
  facts: ResolvedFact[],
  snapshot: Snapshot,
): Promise<ResolvedFact[]> {
  const defining: ResolvedFact[] = [];
  for (const fact of facts) {
    if (isInTest(fact.owners) || isDeploymentFile(fact.path)) continue;
    if (parts.includes(fact.owners[0] ?? '') || !(await isOverride(context, place, fact, snapshot)))
      defining.push(fact);
  }
  return defining;
}
