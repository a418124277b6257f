import { groupBy } from '../../model/lists.js';
import { once } from '../../model/memo.js';
import type { Snapshot } from '../../model/source.js';
import { declarationsIn } from '../links/located.js';
import { type Field, merged, type Schema } from './schemas.js';

type Node = Record<string, unknown>;

const DEEPEST_REFERENCE = 8;

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;

export const isJsonSchemaPath = (path: string): boolean =>
  /schema[^/]*\.json$|(?:^|\/)schemas?\/[^/]+\.json$/i.test(path);

/** The root of a file of JSON Schema. */
export async function jsonSchemaAt(snapshot: Snapshot, path: string): Promise<Schema | undefined> {
  const root: unknown = (await import('jsonc-parser')).parse((await snapshot.read(path)) ?? '');
  const properties = (await declarationsIn(snapshot, path)).filter(({ owners }) => owners.at(-1) === 'properties');
  const byName = groupBy(properties, ({ name }) => name);
  const at = (name = '') => {
    const line = byName.get(name)?.[0]?.line ?? 1;
    return { path, line, endLine: line };
  };

  function read(node: unknown, name: string, depth = 0): Schema | undefined {
    const open: Schema = { name, at: at(name), fields: new Map(), open: true };
    if (!isNode(node) || depth > DEEPEST_REFERENCE) return open;
    const { $ref, properties, additionalProperties: more, patternProperties, items, type } = node;
    const parts = [node.anyOf, node.oneOf, node.allOf, node.then, node.else, items].flat().filter(isNode);
    if (typeof $ref === 'string') {
      const target =
        $ref.startsWith('#') &&
        $ref
          .split('/')
          .slice(1)
          .reduce((inner, key) => (isNode(inner) ? inner[key] : undefined), root);
      if (!isNode(target)) return open;
      parts.push(target);
    }
    const schemas = parts.map((part) => read(part, name, depth + 1));
    if (isNode(properties)) {
      const fields = Object.entries(properties).map(([key, value]): [string, Field] => {
        const written = isNode(value) && typeof value.type === 'string' ? value.type : undefined;
        const listed = isNode(value) && Array.isArray(value.enum) ? value.enum : undefined;
        const choices = async () => listed?.filter((each) => typeof each === 'string');
        return [key, { name: key, at: at(key), type: written, schema: once(async () => read(value, key)), choices }];
      });
      schemas.unshift({ ...open, fields: new Map(fields), open: Boolean(more ?? patternProperties) });
    } else if (more || (parts.length === 0 && (type ?? 'object') === 'object' && !node.enum && !('const' in node))) {
      schemas.unshift({ ...open, entries: once(async () => read(more, name)) });
    }
    return merged(schemas);
  }
  return isNode(root) ? read(root, path.slice(path.lastIndexOf('/') + 1)) : undefined;
}
