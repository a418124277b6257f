import type { Snapshot } from '../model/source.js';

/** They repeat what the docs say, so a wrong name in them would seem to exist. */
const OWN_NAME = /(?:^|\/)crossreview\.(?:config|baseline|judgements|drift)\.json$/;
const REPLY = /^(?:```\w*\s*)?\{\s*(?:"by":\s*".*?",\s*)?"answers":\s*\[\s*\{[^}]*?"statement":\s*"[\da-f]{12}"/;
const OWN_OPENINGS = [
  REPLY,
  /^\{\s*"schemaVersion": \d+,\s*"(?:verdict|snapshots)":/,
  /^\{\s*(?:"(?:schemaVersion|symbol)": .+\s*)?"lang(?:uage)?": "\w+",\s*(?:"found": \w+,\s*)?"snapshots":/,
  /^.{1,300}:\d+:\d+ \S{2,12} [a-z-]{4,40}(?: [\da-f]{12})?\r?\n {2}\S/,
  /^# (?:Evidence|证据)\r?\n\r?\n- .{0,80}head\W{1,2}`/,
  /^\{\s*"formatVersion": \d+,\s*"(?:findings|review)":/,
  /"driver": \{\s*"name": "crossreview"|<testsuites name="crossreview"|<meta name="generator" content="crossreview/,
  /^# (?:Cross-review|交叉审查)\r?\n\r?\n\*\*(?:Verdict: |结论：)/,
  /^# (?:Independent cross-review: .*, round \d+|独立交叉审查：.* 轮)\r?\n\r?\n\*\*(?:Verdict: |结论：)/,
];
const MAY_BE_OUTPUT = /\.(?:html|json|sarif|xml)$/;
export const OPENING_LENGTH = 500;

export const hasOwnName = (path: string): boolean => OWN_NAME.test(path);

/** Whether a text holds a reader's answers. */
export const isReply = (text: string): boolean => REPLY.test(text.slice(0, OPENING_LENGTH));

/** Whether a text is a report, baseline, round or reply of crossreview's, under whatever name. */
export function isOwnOutput(text: string): boolean {
  const opening = text.slice(0, OPENING_LENGTH);
  return OWN_OPENINGS.some((pattern) => pattern.test(opening));
}

/** Whether a file of data or markup in a snapshot is such output. Other files are not read. */
export const isSavedOutput = async (snapshot: Snapshot, path: string): Promise<boolean> =>
  MAY_BE_OUTPUT.test(path) && isOwnOutput((await snapshot.read(path)) ?? '');
