import type { Pointer } from '../../src/model/rule.js';
import type { Located, Snapshot } from '../../src/model/source.js';
import { marksDeprecation } from '../../src/source/comparing.js';
import { declarationsIn } from '../../src/source/links/located.js';

/** A mark further into a body is more likely about one argument or member. */
const OPENING_LINES = 6;
const PLANNED = /\b(?:TODO|FIXME)\b/;
/** Group 1 is the word that a line is about, which may be a parameter's name. */
const TOPIC = /^[\s*:#/]*(?:@?param (?:\{[^{}]{0,80}\} )?\[?)?(\w+)\b/;

/** The line on which a type's first member begins, with its comment. */
async function firstMemberLine(snapshot: Snapshot, { path, name, line, endLine }: Located): Promise<number> {
  const members = (await declarationsIn(snapshot, path)).filter(
    (each) => !each.local && each.owners.at(-1) === name && line < each.line && each.line <= endLine,
  );
  // A warning in a constructor is about its type.
  return members.find((each) => !/^(?:constructor|__\w+__)$/.test(each.name))?.docLine ?? Infinity;
}

/** Where one of the declarations is marked as deprecated: above it, or as its body opens. */
export async function deprecationOf(
  snapshot: Snapshot,
  declarations: readonly Located[],
): Promise<Pointer | undefined> {
  for (const declaration of declarations) {
    const { path, docLine, line, endLine, hasBody, parameters = [] } = declaration;
    const opening = Math.min(endLine, line + (hasBody ? OPENING_LINES : 1));
    const last = Math.min(opening, (await firstMemberLine(snapshot, declaration)) - 1);
    const lines = (await snapshot.read(path))?.split('\n').slice(docLine - 1, last) ?? [];
    const isOfParameter = (text: string) => parameters.some(({ name }) => TOPIC.exec(text)?.[1] === name);
    const at = lines.findIndex((text) => marksDeprecation(text) && !PLANNED.test(text) && !isOfParameter(text));
    // A warning behind a test of a parameter is about that parameter.
    const testsParameter = (text: string, index: number) =>
      /^\s*if\b/.test(text) &&
      parameters.some(({ name }) => text.split(/\W+/).includes(name)) &&
      lines.slice(index + 1, at + 1).every((inner) => !/\w/.test(inner) || inner.search(/\S/) > text.search(/\S/));
    if (at >= 0 && !lines.slice(0, at + 1).some(testsParameter))
      return { commit: snapshot.commit, path, line: docLine + at, endLine: Math.max(line, docLine + at) };
  }
  return undefined;
}
