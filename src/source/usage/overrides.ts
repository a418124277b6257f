import type { Stretch } from '../../model/prose.js';

/** A method that an example's class declares, and the class that it extends. */
export interface SubclassMethod extends Stretch {
  name: string;
  base: string;
}

/** A class with a base, in Python or a script, and the indented lines under it. */
const SUBCLASS =
  /^(?:export )?class \w+(?:\(|(?:<[^>\n]*>)? (?:extends|implements) )(?:\w+\.)*(\w+).*\n((?:(?:[ \t].*)?(?:\n|$))*)/dgm;
const METHOD = /^([ \t]+)(?:(?:public|protected|override|async|def) )*(\w+)\((?:self\b|cls\b|$|.*\{$)/dgm;

/** The methods by which an example's classes may override those of their bases. */
export function subclassMethodsIn(text: string): SubclassMethod[] {
  return [...text.matchAll(SUBCLASS)].flatMap(({ 1: base = '', 2: body = '', indices }) => {
    const [start = 0] = indices?.[2] ?? [];
    const depth = /^[ \t]+(?=\S)/m.exec(body)?.[0];
    return [...body.matchAll(METHOD)].flatMap(({ 1: indent, 2: name = '', indices: within }) => {
      const [from = 0, to = 0] = within?.[2] ?? [];
      return indent === depth ? { name, base, from: start + from, to: start + to } : [];
    });
  });
}
