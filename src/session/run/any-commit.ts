// Plain data as text in which head's id is left open, so that it can be compared and used at another commit.
import { SHORTEST_ID, shortRef, WORKTREE } from '../../model/commit.js';

/** They stand for head's id, full and short, whichever commit it is. JSON never holds them. */
const [FULL_ID, SHORT_ID] = ['\0', '\x01'];

export const namesCommit = (text: string, commit: string): boolean =>
  commit !== WORKTREE && new RegExp(commit.slice(0, SHORTEST_ID), 'i').test(text);

export const jsonWithoutCommit = (json: string, commit: string): string =>
  json.replaceAll(commit, FULL_ID).replaceAll(shortRef(commit), SHORT_ID);

/** JSON would write every map and set as `{}`. */
const listed = (_key: string, value: unknown) => (value instanceof Map || value instanceof Set ? [...value] : value);

export const withoutCommit = (value: unknown, commit: string): string =>
  jsonWithoutCommit(JSON.stringify(value ?? null, listed), commit);

export const jsonAtCommit = (json: string, from: string, to: string): string =>
  from === to ? json : json.replaceAll(from, to).replaceAll(shortRef(from), shortRef(to));

export const withCommit = <Value>(text: string, commit: string): Value =>
  JSON.parse(text.replaceAll(FULL_ID, commit).replaceAll(SHORT_ID, shortRef(commit)));
