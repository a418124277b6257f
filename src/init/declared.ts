import { basename } from 'node:path';
import { allMatches } from '../model/matches.js';
import { remembered } from '../model/memo.js';
import { PROGRAM_EXTENSION } from '../source/file-kinds.js';

const COMMIT = /(?<![\w#])[0-9a-f]{7,40}(?![0-9A-Za-z])/g;
/** Not a range's bound. Badges double a hyphen, and put `_` for a space. */
const VERSION = /(?<![\d.^~]|[<>]= ?)\d{1,4}\.\d{1,4}\.\d{1,4}(?:-{1,2}(?:rc|alpha|beta|pre|dev)\.?\d{0,4})?/g;
const PERMALINK =
  /(https:\/\/[\w.-]{1,100}\/[\w.-]{1,100}\/[\w.-]{1,100})(?:\/-)?\/(?:blob|tree|commit)\/([0-9a-f]{7,40})\b/g;
const SOURCE_PATH = new RegExp(String.raw`(?<![\w./-])(?:[\w.-]{1,80}/){1,20}[\w.-]{1,80}${PROGRAM_EXTENSION}\b`, 'g');
const DECLARING =
  /pinned|verified|based on|baseline|snapshot|commit|studied|version|against|checkout|基线|基于|快照|版本|提交|为准|对照|锁定/i;
const FRONT_MATTER = /^---\r?\n[\s\S]{0,4000}?\n---/;

/** One declaration outweighs many links, and the README's outweighs a chapter's. */
const WEIGHTS = { mention: 1, declaration: 5, frontMatter: 25, readme: 50 };

export interface Vote {
  weight: number;
  /** Where it weighed most, as `path:line`. */
  place: string;
  most: number;
}

/** What the docs say that they describe, each as written. */
export interface Declared {
  commits: Map<string, Vote>;
  versions: Map<string, Vote>;
  /** `<repository URL> <commit>`, from permalinks. */
  links: Map<string, Vote>;
  /** The source files that they cite, each by its `pathEnd`. */
  paths: Set<string>;
}

/** A file and its folder, which docs keep however they shorten a path. */
export const pathEnd = (path: string): string => path.split('/').slice(-2).join('/');

function vote(votes: Map<string, Vote>, key: string, weight: number, place: string): void {
  const known = remembered(votes, key, () => ({ weight: 0, place, most: 0 }));
  known.weight += weight;
  if (weight > known.most) Object.assign(known, { place, most: weight });
}

export function readDeclared(chapters: readonly { path: string; text: string }[]): Declared {
  const declared: Declared = { commits: new Map(), versions: new Map(), links: new Map(), paths: new Set() };
  for (const { path, text } of chapters) {
    for (const cited of text.match(SOURCE_PATH) ?? []) declared.paths.add(pathEnd(cited));
    const isReadme = path === basename(path) && /^readme/i.test(path);
    const frontLines = FRONT_MATTER.exec(text)?.[0].split('\n').length ?? 0;
    for (const [index, line] of text.split('\n').entries()) {
      const declares = (isReadme && 'readme') || (index < frontLines && 'frontMatter') || 'declaration';
      const weight = WEIGHTS[DECLARING.test(line) || index < frontLines ? declares : 'mention'];
      const place = `${path}:${index + 1}`;
      for (const commit of new Set(line.match(COMMIT))) vote(declared.commits, commit, weight, place);
      for (const version of new Set(line.match(VERSION)))
        vote(declared.versions, version.replace('--', '-'), weight, place);
      for (const [, url, commit] of allMatches(line, PERMALINK))
        vote(declared.links, `${url} ${commit}`, weight, place);
    }
  }
  return declared;
}

export const ranked = (votes: ReadonlyMap<string, Vote>): [string, Vote][] =>
  [...votes].sort((a, b) => b[1].weight - a[1].weight);
