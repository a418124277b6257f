import { dottedName } from './details.js';
import { ts } from './parser.js';

/** What a schema, or a frozen object, is made of. */
export interface Composition {
  /** Object literals whose keys are its members. */
  shapes: ts.Node[];
  /** Other schemas whose members it has, as types. */
  bases: string[];
  /** Every other argument. */
  rest: ts.Node[];
  open: boolean;
}

const BUILDS = /^(?:object|strictObject|looseObject|Object|Struct|freeze|seal)$/;
const COMBINES = /^(?:extend|safeExtend|merge|and|or|union|discriminatedUnion|intersect|intersection|Union|Intersect)$/;
const KEEPS =
  /^(?:strict|strip|partial|required|optional|nullable|nullish|readonly|default|describe|description|meta|refine|superRefine|check|brand|pick|omit|array)$/;
const LOOSENS = /^(?:looseObject|passthrough|loose|catchall|transform|pipe)$/;

function addPart(composition: Composition, part: ts.Node): void {
  if (ts.isObjectLiteralExpression(part)) composition.shapes.push(part);
  else if (ts.isArrayLiteralExpression(part)) for (const element of part.elements) addPart(composition, element);
  else if (dottedName(part)) composition.bases.push(`typeof ${dottedName(part)}`);
  else if (!ts.isStringLiteral(part) && !addCall(composition, part)) {
    composition.open = true;
    composition.rest.push(part);
  }
}

function addCall(composition: Composition, node: ts.Node): boolean {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false;
  const { expression: receiver, name } = node.expression;
  const takesParts = BUILDS.test(name.text) || COMBINES.test(name.text);
  if (!takesParts && !KEEPS.test(name.text) && !LOOSENS.test(name.text)) return false;
  composition.open ||= LOOSENS.test(name.text);
  const isLibrary = BUILDS.test(name.text) || /^(?:z|zod|v|yup|Joi|Schema|Type)$/.test(dottedName(receiver) ?? '');
  if (!isLibrary) addPart(composition, receiver);
  for (const argument of node.arguments) {
    if (takesParts || (isLibrary && name.text === 'array')) addPart(composition, argument);
    else composition.rest.push(argument);
  }
  return true;
}

/** Reads a chain such as `z.object({…}).extend({…}).strict()`. Undefined for any other expression. */
export function compositionOf(value: ts.Node): Composition | undefined {
  const composition: Composition = { shapes: [], bases: [], rest: [], open: false };
  return addCall(composition, value) && composition.shapes.length + composition.bases.length > 0
    ? composition
    : undefined;
}
