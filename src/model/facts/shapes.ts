/** What a piece of syntax bears on, from least to most. Comments and formatting make no piece at all. */
export const ROLES = { text: 1, types: 2, behaviour: 3 } as const;
export type Role = (typeof ROLES)[keyof typeof ROLES];

/**
 * A file's syntax as pieces in source order, one array for each of their fields. Any range of lines, be it a
 * declaration's or a citation's, gives a fingerprint that no comment or reformatting changes.
 */
export interface FileShapes {
  hashes: Uint32Array;
  roles: Uint8Array;
  /** How deep in the syntax tree, which tells apart code that differs only in nesting. */
  depths: Uint16Array;
  lines: Uint32Array;
}

/** FNV-1a. */
export function hashOfPiece(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export interface Piece {
  text: string;
  role: Role;
  depth: number;
  line: number;
}

export const toShapes = (pieces: readonly Piece[]): FileShapes => ({
  hashes: Uint32Array.from(pieces, ({ text }) => hashOfPiece(text)),
  roles: Uint8Array.from(pieces, ({ role }) => role),
  depths: Uint16Array.from(pieces, ({ depth }) => depth),
  lines: Uint32Array.from(pieces, ({ line }) => line),
});

const DESCRIPTIVE_KEY =
  /^_{0,2}(?:\w*(?:description|help|help_?text|doc|docs)|desc|title|summary|label|hint|tooltip|placeholder|usage|about|long_about|epilog|short|long|examples?)_{0,2}$/i;
const DESCRIPTIVE_CALL =
  /(?:^|[.:])(?:describe|description|about|help|summary|warn|warning|warnf?|infof?|debugf?|tracef?|errorf?|exception|critical|fatalf?|panic|expect|bail|anyhow|[A-Z]\w*(?:Error|Exception|Warning)|Exception)$|^(?:console|log|logger|logging)\.\w+$|^errors\.New$/i;

/** Whether a string under this key only describes something to a reader. */
export const isDescriptiveKey = (key: string): boolean => DESCRIPTIVE_KEY.test(key);

/** Whether a sentence given to this callee is a description, a log line or an error's message. */
export const isDescriptiveCall = (callee: string): boolean => DESCRIPTIVE_CALL.test(callee);

/** A single word may be a code that programs match on, so only a phrase counts as descriptive. */
export const isPhrase = (text: string): boolean => /\S\s+\S|\p{Script=Han}/u.test(text);
