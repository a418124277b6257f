import { readFileSync } from 'node:fs';
import { InputError } from '../model/errors.js';
import { lineStarts, pointAt } from '../model/position.js';
import { decodeLeniently } from './encoding.js';
import { causeOf } from './errors.js';

export async function readJson(file: string, encoding?: string): Promise<unknown> {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${causeOf(error)}`);
  }
  return parseJson(decodeLeniently(bytes, encoding), file);
}

/** Reads JSON as people write it, with comments and trailing commas. `file` is for messages. */
export async function parseJson(text: string, file: string): Promise<unknown> {
  const { getNodeValue, parseTree, printParseErrorCode, visit } = await import('jsonc-parser');
  const refuse = (offset: number, cause: string) => {
    const { line, column } = pointAt(lineStarts(text), offset);
    throw new InputError(`${file}:${line}:${column}: ${cause}`);
  };
  const objects: Set<string>[] = [];
  const leniency = { allowTrailingComma: true };
  visit(
    text,
    {
      onObjectBegin: () => void objects.push(new Set()),
      onObjectEnd: () => void objects.pop(),
      onObjectProperty: (key, offset) => {
        if (objects.at(-1)?.has(key)) refuse(offset, `"${key}" is given twice; remove one`);
        objects.at(-1)?.add(key);
      },
      onError: (code, offset, length) => {
        const conflict = text.search(/^<{7} /m);
        if (conflict >= 0) refuse(conflict, 'a merge conflict is not resolved');
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        const found = JSON.stringify(text.slice(offset, offset + Math.min(length, 40)));
        refuse(offset, `not valid JSON: ${cause.toLowerCase()} at ${found}`);
      },
    },
    leniency,
  );
  const tree = parseTree(text, [], leniency);
  return tree && structuredClone(getNodeValue(tree));
}
