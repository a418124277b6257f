import { choicesOf } from '../../rules/common/values/choices.js';
import { counterparts, type Step } from '../../rules/common/versions/code-change.js';
import type { Chapter } from '../model/chapter.js';
import { addUnder } from '../model/lists.js';
import { escaped } from '../model/matches.js';
import { remembered } from '../model/memo.js';
import type { Result } from '../model/report.js';
import type { Pointer } from '../model/rule.js';
import type { Located, Snapshot } from '../model/source.js';
import type { CheckedStatement } from '../model/statement.js';
import { pointerTo } from '../resolve/pointer.js';
import { qualifiedName } from '../resolve/versions/declaration-changes.js';
import { isUnchanged } from '../resolve/versions/gaps.js';
import { declarationsAround, pathAfter } from './follow.js';

const FEWEST_MEMBERS = 2;

/** A sentence, list or table that named every member of something, which now has more. */
export interface GrownList {
  statement: CheckedStatement;
  name: string;
  gained: string[];
  evidence: Pointer[];
}

async function membersOf(snapshot: Snapshot, owner: Located): Promise<string[]> {
  if (owner.hasBody) return [];
  const choices = await choicesOf(snapshot, owner);
  if (choices) return choices.members;
  const all = (await snapshot.analyse('facts', owner.path))?.declarations ?? [];
  return all.filter(({ owners, local }) => !local && owners.join('.') === qualifiedName(owner)).map(({ name }) => name);
}

/** As code, in quotes or as a cell: a plain word could stand in the text by chance. */
const names = (text: string, member: string): boolean =>
  new RegExp(`[\`'"|.] ?${escaped(member)} ?[\`'"|(?:]`).test(text);

/** The statements of each list and table, and each other sentence alone, with those of the text that introduces them. */
function listsIn({ document: { blocks }, statements }: Chapter, checked: readonly CheckedStatement[]) {
  const inBlock = new Map<number | undefined, CheckedStatement[]>();
  const lists = new Map<string, { own: CheckedStatement[]; leadIn: CheckedStatement[] }>();
  for (const [index, statement] of checked.entries()) {
    const at = statements[index]?.block ?? -1;
    const block = blocks[at];
    if (!block || block.type === 'code' || block.type === 'diagram') continue;
    addUnder(inBlock, at, statement);
    const group = (block.cell && `table ${block.cell.table}`) ?? (block.item && `list ${block.item.list}`);
    for (const key of [statement.id, group ?? []].flat()) {
      const leadIn = (key === group && inBlock.get(block.leadIn)) || [];
      remembered(lists, key, () => ({ own: [], leadIn })).own.push(statement);
    }
  }
  return [...lists.values()];
}

/** The declarations that some results rest on, and those around them, where their file changed. */
async function ownersBehind(step: Step, results: readonly Result[]): Promise<Located[]> {
  const owners = new Map<string, Located>();
  for (const { commit, path, line } of results.flatMap(({ evidence }) => evidence)) {
    if (commit !== step.before.commit || (await isUnchanged(step, path))) continue;
    for (const each of (await declarationsAround(step, { path, line, endLine: line })).slice(-2))
      owners.set(`${path} ${qualifiedName(each)}`, each);
  }
  return [...owners.values()];
}

/** `supported` are the chapter's results that hold at base, by id. */
export async function grownLists(
  step: Step,
  chapter: Chapter,
  statements: readonly CheckedStatement[],
  supported: ReadonlyMap<string, Result>,
): Promise<GrownList[]> {
  const grown: GrownList[] = [];
  const told = new Set<string>();
  for (const { own, leadIn } of listsIn(chapter, statements)) {
    const text = own.map((each) => each.text).join('\n');
    const results = [...own, ...leadIn].flatMap((each) => each.results.flatMap((id) => supported.get(id) ?? []));
    for (const owner of await ownersBehind(
      step,
      results.filter(({ kind }) => kind === 'symbol' || kind === 'value'),
    )) {
      const members = await membersOf(step.before, owner);
      if (members.length < FEWEST_MEMBERS || !members.every((member) => names(text, member))) continue;
      const [now] = await counterparts(step.after, await pathAfter(step, owner.path), owner);
      const statement = own.find((each) => members.some((member) => names(each.text, member)));
      if (!now || !statement || told.has(`${statement.id} ${owner.name}`)) continue;
      told.add(`${statement.id} ${owner.name}`);
      const current = await membersOf(step.after, now);
      const gained = [...new Set(current)].filter((member) => !members.includes(member) && !names(text, member));
      const evidence = [pointerTo(step.before, owner), pointerTo(step.after, now)];
      if (gained.length > 0) grown.push({ statement, name: qualifiedName(now), gained, evidence });
    }
  }
  return grown;
}
