import { allMatches } from '../../../../src/model/matches.js';

/** The comments that divide an example into code as it was or must not be, and code as it should be. */
const STAGE =
  /^[ \t]{0,16}(?:#|\/\/) ?(?:(?<old>[❌✗🚫]|(?:before|old|previously|deprecated|legacy|wrong|bad|incorrect|don't|instead of)\b|旧|之前|错误)|[✅✓]|(?:after|new|now|right|good|correct|do|use)\b|新|之后|正确)/gimu;
const MARKED_WRONG =
  /(?:#|\/\/).{0,80}(?:❌|\[!code (?:--|error)|type: ignore|pyright: ignore|\b(?:Attribute|Type|Import)Error\b|\b[Ee]rror[:!]|\btype error)|@ts-(?:expect-error|ignore)/;

/** Whether an example shows the code at an offset as outdated or mistaken. */
export function isShownAsWrong(code: string, offset: number): boolean {
  const start = code.lastIndexOf('\n', offset) + 1;
  const [line = ''] = code.slice(start).split('\n', 1);
  const above = code.slice(code.lastIndexOf('\n', start - 2) + 1, start);
  if (MARKED_WRONG.test(line) || (/^\s*(?:#|\/\/)/.test(above) && MARKED_WRONG.test(above))) return true;
  return allMatches(code.slice(0, offset), STAGE).at(-1)?.groups?.old !== undefined;
}
