import type { Reading } from '../../src/model/chapter.js';
import type { PackageClaim, VersionMention } from '../../src/model/claims/versions.js';
import { isProse } from '../../src/phrases/skeleton.js';
import { supposingIn } from '../../src/phrases/supposing.js';
import { frameOf } from '../../src/phrases/time.js';

const PACKAGE = '@?[A-Za-z][\\w./-]{0,60}\\w';
const NAME_CELL = new RegExp(`^${PACKAGE}$`);
/** What may stand between a package's name and its version. */
const NAMED_BEFORE = new RegExp(
  `(?<![\\w@/.-])(${PACKAGE})(?: (?:is|was)(?: (?:pinned|locked|now|currently))?(?: (?:at|to))?(?: version)?| ?[(（]?的?(?:版本号?|固定|锁定?|pin )[为是在到]?| \\(version|:) ?[\\^~]?$`,
  'i',
);
const OWN_VERSION =
  /(?:\b(?:current|package|latest) version(?: is|:)|(?:当前|目前|现在|最新)的?版本号?[为是：:]?|(?<=\.\w{4}.{0,12})(?:version|版本号?).{0,4}[为是]) ?$/i;
const CURRENT =
  /\b(?:current(?:ly)?|pin(?:s|ned)?|locked|depends on|requires|uses|is(?: at)?(?: version)? $)|当前|目前|固定|锁定?在?|依赖|使用|版本号?[为是]/i;
/** The least version that one feature needs, which may be below what the whole package asks for. */
const NEED_OF_FEATURE =
  /\b(?:support|feature|option|mode|integration) (?:depends on|requires) \S{1,60} ?>= ?v?[\d.]{1,20}$/i;
/** The version is another thing's, is another package's demand, or is one that may come: "the version of Go for NAME is". */
const NOT_IN_USE =
  /(?:\bof \S{1,40} (?:for|in|by) \S{1,60} is|\ban? \S{1,60}) $|\d (?:requires|depends on|pins|uses) [^,;]{0,70}$/i;

type PackageWords = Omit<PackageClaim, 'kind' | 'about' | 'block' | 'passage'>;

function stated(text: string, version: VersionMention, rowName?: string): PackageWords | undefined {
  const before = text.slice(Math.max(0, version.from - 90), version.from);
  const { span } = version;
  // "If your version is 1.2 or later" sets a condition, and states no version.
  if (supposingIn(before) || frameOf(text, version) === 'since') return undefined;
  if (OWN_VERSION.test(before) && !rowName) return { span, version, current: true };
  const fillsCell = text.replace(/^[\^~]/, '').trim() === version.written;
  const name = NAMED_BEFORE.exec(before)?.[1] ?? version.owner ?? (fillsCell ? rowName : undefined);
  return name && name !== 'version'
    ? {
        span,
        name,
        version,
        current:
          CURRENT.test(before) &&
          !NOT_IN_USE.test(before) &&
          !NEED_OF_FEATURE.test(before + text.slice(version.from, version.to)),
      }
    : undefined;
}

/** Versions given for a package, by name or by the cell before them in their row. */
export function packageClaims({ passages, document: { blocks } }: Reading): PackageClaim[] {
  return passages.flatMap((passage, index) => {
    const { block, prose, mentions } = passage;
    const own = blocks[block];
    const cellBefore = own?.type === 'cell' && own.cell?.column ? blocks[block - 1]?.prose.text : undefined;
    return (isProse(passage) ? mentions : []).flatMap((mention): PackageClaim | [] => {
      const isNumber = mention.type === 'version' && mention.form === 'number';
      const words = isNumber && stated(prose.text, mention, cellBefore?.match(NAME_CELL)?.[0]);
      return words ? { kind: 'version', about: 'package', block, passage: index, ...words } : [];
    });
  });
}
