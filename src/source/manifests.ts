import { asked } from '../cache/trace.js';
import { allMatches } from '../model/matches.js';
import { memoByObject } from '../model/memo.js';
import type { Snapshot } from '../model/source.js';

/** What a snapshot's manifests call things. Names are in lower case; the root folder is `''`. */
interface Manifests {
  /** The folders of its packages, by full name, name without a scope, and folder name. */
  packages: Map<string, string[]>;
  /** The commands that it installs. */
  commands: Set<string>;
  /** The outside packages that it depends on. */
  dependencies: Set<string>;
}

interface Manifest {
  name?: string;
  commands: string[];
  dependencies: string[];
}

const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|Cargo\.toml|go\.mod)$/;
const REQUIREMENTS = /^requirements[\w-]*\.txt$/;
const NOT_THE_PRODUCT = /(?:^|\/)(?:node_modules|fixtures?|testdata|__fixtures__)\//;

const captures = (text: string, pattern: RegExp): string[] => allMatches(text, pattern).map((match) => match[1] ?? '');
const keysOf = (value: unknown): string[] => (typeof value === 'object' && value ? Object.keys(value) : []);
const lastSegment = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

function readPackageJson(text: string): Manifest {
  try {
    const { name, bin, dependencies, devDependencies, peerDependencies } = JSON.parse(text);
    const own = typeof name === 'string' ? name : undefined;
    return {
      name: own,
      commands: typeof bin === 'string' && own ? [lastSegment(own)] : keysOf(bin),
      dependencies: [dependencies, devDependencies, peerDependencies].flatMap(keysOf),
    };
  } catch {
    return { commands: [], dependencies: [] };
  }
}

function readToml(text: string): Manifest {
  const tables = text.split(/^(?=\[)/m);
  const under = (header: RegExp) => tables.filter((table) => header.test(table)).join('\n');
  const names = (header: RegExp) => captures(under(header), /^name ?= ?["']([\w.-]+)/gm);
  const keys = (header: RegExp) => captures(under(header), /^"?([\w-]+)[\w."]{0,20} ?=/gm);
  return {
    name: names(/^\[(?:package|project|tool\.poetry)\]/)[0],
    commands: [...names(/^\[\[bin\]\]/), ...keys(/^\[[\w.]{1,40}scripts\]/)],
    dependencies: [
      ...keys(/^\[(?!project)[^\]\n]{0,80}dependencies\]/),
      ...captures(
        under(/^\[(?:project|dependency-groups)/),
        /["']([A-Za-z][\w-]{0,60})(?:\[[\w,]{1,60}\])? ?[<>=~]=?/g,
      ),
    ],
  };
}

function readGoMod(text: string): Manifest {
  const names = (pattern: RegExp) => captures(text, pattern).map((path) => lastSegment(path.replace(/\/v\d+$/, '')));
  return { name: names(/^module (\S+)/gm)[0], commands: [], dependencies: names(/^(?:\t|require )(\S+) v\d/gm) };
}

function readManifest(path: string, text: string): Manifest {
  if (path.endsWith('.json')) return readPackageJson(text);
  return path.endsWith('.toml') ? readToml(text) : readGoMod(text);
}

/** It is a question of its own, as nearly every chapter asks it and a new version number does not change the answer. */
export const manifestsOf = memoByObject(
  (snapshot: Snapshot): Promise<Manifests> =>
    asked(['manifests'], () => snapshot.remember('manifests', () => readManifests(snapshot)), snapshot.commit),
);

async function readManifests(snapshot: Snapshot): Promise<Manifests> {
  const entries = await snapshot.entries();
  const paths = [...entries.keys()].filter((path) => !NOT_THE_PRODUCT.test(path));
  const manifests: Manifests = { packages: new Map(), commands: new Set(), dependencies: new Set() };
  const files = paths.filter((path) => MANIFEST.test(path));
  const texts = await Promise.all(files.map((path) => snapshot.read(path)));
  for (const [index, path] of files.entries()) {
    const { name = '', commands, dependencies } = readManifest(path, texts[index] ?? '');
    const folder = path.slice(0, Math.max(0, path.lastIndexOf('/')));
    for (const key of new Set([name, lastSegment(name), lastSegment(folder)].map((each) => each.toLowerCase()))) {
      if (key) manifests.packages.set(key, [...(manifests.packages.get(key) ?? []), folder]);
    }
    const main = path.replace(/Cargo\.toml$/, 'src/main.rs').replace(/go\.mod$/, 'main.go');
    // A Go module within another is mostly a library, named by a word as plain as `memory`.
    if ((path === 'go.mod' && name) || (main !== path && entries.has(main))) commands.push(name);
    for (const command of commands) manifests.commands.add(command.toLowerCase());
    for (const dependency of dependencies) manifests.dependencies.add(dependency.toLowerCase());
  }
  for (const path of paths) {
    const command = /(?:^|\/)cmd\/([\w-]+)\/main\.go$/.exec(path)?.[1];
    if (command) manifests.commands.add(command.toLowerCase());
  }
  for (const path of paths.filter((each) => REQUIREMENTS.test(each))) {
    const names = captures((await snapshot.read(path)) ?? '', /^([A-Za-z][\w.-]*)(?![\w.+:/-])/gm);
    for (const name of names) manifests.dependencies.add(name.toLowerCase());
  }
  for (const own of manifests.dependencies) {
    if (manifests.packages.has(own)) manifests.dependencies.delete(own);
  }
  return manifests;
}
