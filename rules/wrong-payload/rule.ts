import { namesIn } from '../../src/document/mentions/kinds.js';
import { wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Chapter } from '../../src/model/chapter.js';
import type { NameMention } from '../../src/model/claims/names.js';
import type { Context } from '../../src/model/context.js';
import type { CodeBlock } from '../../src/model/document.js';
import type { Declaration } from '../../src/model/facts/declarations.js';
import { lineStarts } from '../../src/model/position.js';
import { spanOf } from '../../src/model/prose.js';
import { defineRule, type Match, type Outcome } from '../../src/model/rule.js';
import type { Located, Snapshot } from '../../src/model/source.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { contradiction, cuesAt } from '../../src/resolve/policy.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { isPayloadLanguage, isSidePath } from '../../src/source/file-kinds.js';
import { readSnippet } from '../../src/source/snippet.js';
import { typeHeads } from '../../src/source/type-heads.js';
import { keyUnknown } from './messages.js';

/** A fence of JSON, with the types that its introduction and heading name. */
interface Payload extends Match {
  fence: CodeBlock;
  names: NameMention[];
}

interface UnknownKey {
  key: Declaration;
  type: Located;
  fields: string[];
}

const MOST_NAMES = 3;
/** With fewer of its keys among a type's fields, an object is of some other type. */
const LEAST_SHARE = 0.6;
/** Serialisers add such keys to tell types apart. */
const TAG = /^(?:[$@_].*|type|kind|jsonrpc)$/;

/** A serialiser may write every name in another case style. */
const spelling = (name: string): string => wordsOf(name).join('');

function match({ document: { blocks, sections }, passages, passagesOf }: Chapter): Payload[] {
  return blocks.flatMap((fence, block): Payload[] => {
    if (fence.type !== 'code' || !isPayloadLanguage(fence.language)) return [];
    const names = [fence.leadIn, sections[fence.section]?.heading]
      .flatMap((at) => passagesOf[at ?? -1] ?? [])
      .flatMap((at) => (passages[at] ? namesIn(passages[at]) : []))
      .filter(({ parts }) => /^[A-Z]\w*[a-z]/.test(parts.at(-1) ?? ''));
    return names.length > 0
      ? [{ kind: 'quote', block, span: fence.span, fence, names: names.slice(0, MOST_NAMES) }]
      : [];
  });
}

class Comparer {
  constructor(
    private readonly context: Context,
    private readonly claim: Payload,
    private readonly snapshot: Snapshot,
    private readonly keys: Declaration[],
  ) {}

  /** The keys, at and below one object, that the named type lacks. Undefined when the object is not of that type. */
  async unknownKeys(parts: string[], parent?: number): Promise<UnknownKey[] | undefined> {
    const candidates = await resolveName(this.context, this.claim, { parts }, this.snapshot);
    const [type, another] = candidates.map(({ declaration }) => declaration).filter(({ path }) => !isSidePath(path));
    if (!type || another || type.parameters || type.kind === 'enum') return undefined;
    const { members, open } = await this.snapshot.members(type);
    const fieldOf = ({ name }: Declaration) =>
      members.find((each) => [each.name, ...(each.aliases ?? [])].some((way) => spelling(way) === spelling(name)));
    const own = this.keys.filter((key) => key.parent === parent && (fieldOf(key) || !TAG.test(key.name)));
    const known = own.filter(fieldOf);
    if (known.length < 2 || known.length < own.length * LEAST_SHARE) return undefined;

    const fields = members.filter(({ parameters }) => !parameters).map(({ name, aliases }) => aliases?.[0] ?? name);
    const unknown = open ? [] : own.filter((key) => !fieldOf(key)).map((key) => ({ key, type, fields }));
    for (const key of known) {
      const [head, other] = typeHeads(fieldOf(key)?.type ?? '') ?? [];
      if (head && !head.builtIn && !other)
        unknown.push(...((await this.unknownKeys([head.name], this.keys.indexOf(key))) ?? []));
    }
    return unknown;
  }
}

async function check(claim: Payload, context: Context): Promise<Outcome[] | undefined> {
  const { prose, language } = claim.fence;
  const { snapshot } = await bindSnapshot(context, claim);
  const keys = (await readSnippet(prose.text, language))?.facts.declarations;
  if (!snapshot || !keys) return undefined;
  const comparer = new Comparer(context, claim, snapshot, keys);
  const fits = await Promise.all(claim.names.map(({ parts }) => comparer.unknownKeys(parts)));
  const [unknown = []] = fits.filter((each) => each !== undefined).sort((a, b) => a.length - b.length);
  const cues = unknown.length > 0 ? await cuesAt(context, claim) : {};
  return unknown.flatMap(({ key: { name, line }, type, fields }) => {
    const from = prose.text.indexOf(name, lineStarts(prose.text)[line - 1]);
    const finding = {
      problem: keyUnknown({ key: name, type: type.name, fields }),
      span: spanOf(prose, from, from + name.length),
      part: name,
      evidence: [pointerTo(snapshot, type)],
    };
    // A serialiser may add keys that the type does not show.
    return contradiction(finding, 'scoped', { ...cues, loose: true }) ?? [];
  });
}

export default defineRule({ id: 'wrong-payload', kinds: ['quote'], match, check });
