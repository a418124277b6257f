import type { Place } from '../place.js';
import type { Stretch } from '../prose.js';
import type { FileMention } from './files.js';
import type { NameMention } from './names.js';

export type Dimension = 'time' | 'size' | 'ratio' | 'count';

export interface Unit {
  dimension: Dimension;
  /** What one of it is worth in milliseconds, bytes or ones. `KB` is worth either 1024 or 1000. */
  factors: number[];
}

export interface Quantity {
  type: 'number';
  value: number;
  unit?: Unit;
  /** `about` is approximate; the others only bound the truth. */
  hedge?: 'about' | '>' | '≥' | '<';
}

export type StatedValue =
  | Quantity
  | { type: 'string'; value: string }
  | { type: 'boolean'; value: boolean }
  | { type: 'null' }
  | { type: 'list'; items: StatedValue[] };

/** A value as a sentence states it. */
export type Stated<Value = StatedValue> = Value & Stretch & { written: string };

interface ValueClaimBase extends Place {
  kind: 'value';
}

export interface SettingClaim extends ValueClaimBase {
  about: 'setting';
  /** Unset for a number that only cites lines. */
  name?: NameMention;
  cue: 'default' | 'is';
  stated: Stated;
  /** What its sentence or row cites, nearest first. */
  files: FileMention[];
  /** Whether other words narrow it, as in "10 in development", so that another value does not refute it. */
  narrowed?: boolean;
  /** Words that say what kind of value it is, such as "tokens" or "minimum", which no value bears out. */
  qualifier?: string;
  /** Whether its sentence says nothing but that the name has this value. */
  bare?: boolean;
}

/** `values` are states, modes, kinds and the like: those of a union, an enum, a list or a table, and never a class's members. */
export type Counted = 'fields' | 'methods' | 'parameters' | 'members' | 'values';

export interface CountClaim extends ValueClaimBase {
  about: 'count';
  /** With `titled`, it is made from a title: `SessionHooks` from "Session Hooks (7)". */
  name: NameMention;
  titled?: boolean;
  counted: Counted;
  stated: Stated<Quantity>;
  /** Whether it may count just some of them: "two optional fields", "its two fields". */
  partial: boolean;
}

export interface ChoicesClaim extends ValueClaimBase {
  about: 'choices';
  /** What the list may be of, likeliest first. */
  names: NameMention[];
  /** Whether the grammar says that it is of the first name. */
  direct: boolean;
  listed: string[];
  /** Whether it says that there are no others. */
  complete: boolean;
  /** Whether the values head the rows of a table or list, which may as well be of something else. */
  tabulated?: boolean;
}

/** How many tests or lines some files hold in all. */
export interface FileSizeClaim extends ValueClaimBase {
  about: 'tests' | 'lines';
  stated: Stated<Quantity>;
  files: FileMention[];
}

export type ValueClaim = SettingClaim | CountClaim | ChoicesClaim | FileSizeClaim;
