import type { Snapshot } from '../model/source.js';

/** They repeat what the docs say, so a wrong name in them would seem to exist. */
const OWN_NAME = /(?:^|\/)crossreview\.(?:config|baseline|judgements|drift)\.json$/;
const REPLY = /^(?:```\w*\s*)?\{\s*(?:"by":\s*".*?",\s*)?"answers":\s*\[\s*\{[^}]*?"statement":\s*"[\da-f]{12}"/;
const OWN_OPENINGS = [
  REPLY,
  /^\{\s*"schemaVersion": \d+,\s*"(?:verdict|snapshots)":/,
  /^\{\s*(?:"(?:schemaVersion|symbol)": .+\s*)?"lang(?:uage)?": "\w+",\s*(?:"found": \w+,\s*)?"snapshots":/,
  /^\{\s*"formatVersion": \d+,\s*"(?:findings|review)":/,
  /^\{\s*"review": ".+",\s*"round": \d+,\s*"pending":/,
  /^\{\s*"symbol": ".+",\s*"snapshot": \{\s*"ref":/,
  /^\[\s*\{\s*"doc": ".+",\s*"statement": "[\da-f]{12}"/,
  /^.{1,300}\.\w+:\d+:\d+ (?:error|warning|suppressed|unverified|supported|错误|警告|已忽略|[已未]核实) [a-z]+(?:-[a-z]+)*(?: [\da-f]{12})?\r?\n {2}\S/,
  /^(?:\S+ \()?[\da-f]{10}\)? → (?:\S+ \()?(?:[\da-f]{10}|WORKTREE)\)?\r?\n/,
  /^# (?:Evidence|证据)\r?\n\r?\n- (?:head|base): `.+` \((?:[\da-f]{10}|WORKTREE)\)\r?\n/,
  /"driver": \{\s*"name": "crossreview"|<testsuites name="crossreview"|<meta name="generator" content="crossreview/,
  /^# (?:Cross-review|交叉审查)\r?\n\r?\n\*\*(?:Verdict: |结论：)/,
  /^# (?:Independent cross-review: .*, round \d+|独立交叉审查：.* 轮)\r?\n\r?\n\*\*(?:Verdict: |结论：)/,
];
const MAY_BE_OUTPUT = /\.(?:html|json|sarif|xml)$/;
export const OPENING_LENGTH = 500;

export const hasOwnName = (path: string): boolean => OWN_NAME.test(path);

/** Whether a text holds a reader's answers. */
export const isReply = (text: string): boolean => REPLY.test(text.slice(0, OPENING_LENGTH));

/** Whether a text is a report, listing, baseline, round or reply of crossreview's, under whatever name. */
export function isOwnOutput(text: string): boolean {
  const opening = text.slice(0, OPENING_LENGTH);
  return OWN_OPENINGS.some((pattern) => pattern.test(opening));
}

/** Whether a file of data or markup in a snapshot is such output. Other files are not read. */
export const isSavedOutput = async (snapshot: Snapshot, path: string): Promise<boolean> =>
  MAY_BE_OUTPUT.test(path) && isOwnOutput((await snapshot.read(path)) ?? '');
