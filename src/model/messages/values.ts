import type { Counted, SettingClaim } from '../claims/values.js';

interface FileSize {
  paths: string[];
  stated: string;
  actual: number;
}

export type ValueProblem =
  /** `actual` holds each value as source would spell it, with its unit where that is known. */
  | { id: 'value-differs'; name: string; cue: SettingClaim['cue']; stated: string; actual: string[] }
  | { id: 'value-not-there'; path: string; stated: string; settings: { name: string; value: string }[] }
  | { id: 'count-differs'; name: string; counted: Counted; stated: string; members: string[] }
  | { id: 'choice-unknown'; name: string; unknown: string[]; members: string[] }
  | { id: 'choice-left-out'; name: string; missing: string[] }
  | ({ id: 'test-count-differs' } & FileSize)
  | ({ id: 'line-count-differs' } & FileSize);

export type ValueNote =
  | { id: 'value-agrees'; name: string; actual: string }
  | { id: 'value-at-citation'; stated: string; path: string }
  | { id: 'value-bound'; name: string; path: string; tie: 'cited' | 'near' | 'anywhere' }
  | { id: 'value-through'; name: string }
  | { id: 'value-unread'; name: string }
  | { id: 'value-untied' }
  | { id: 'count-agrees'; name: string; counted: Counted; count: number }
  | { id: 'count-uncertain'; name: string; counted: Counted; count: number }
  | { id: 'count-unread'; name: string }
  | { id: 'choices-agree'; name: string }
  | { id: 'choices-unread'; name: string }
  | { id: 'test-count-agrees'; paths: string[]; count: number }
  | { id: 'test-count-parametrised'; paths: string[]; count: number }
  | { id: 'test-count-unread'; paths: string[] }
  | { id: 'line-count-agrees'; paths: string[]; count: number };
