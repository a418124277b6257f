import type { Snapshot } from '../model/source.js';
import type { SurfaceItem, SurfaceKind } from '../model/undocumented.js';
import { isToolingPath } from '../source/file-kinds.js';
import { commandsOf } from '../source/usage/commands.js';
import { exportsOf } from '../source/usage/exports.js';
import { settingsSchemas } from '../source/usage/find-schemas.js';
import type { Schema } from '../source/usage/schemas.js';
import { variablesOf } from '../source/usage/variables.js';

/** The system's and the toolchain's own. */
const STANDARD_VARIABLE =
  /^(?:XDG|LC|NODE|NPM|PYTHON|CARGO|RUST|GITHUB|SSH|TERM|WSL)_|^(?:HTTPS?|NO|ALL)_PROXY$|^(?:NO|FORCE)_COLOR$|^VIRTUAL_ENV$/;
const DEEPEST = 6;

async function settings(snapshot: Snapshot): Promise<SurfaceItem[]> {
  const items: SurfaceItem[] = [];
  const seen = new Set<string>();
  let level: (Schema | undefined)[] = await settingsSchemas(snapshot);
  for (let depth = 0; depth < DEEPEST; depth++) {
    const next: typeof level = [];
    for (const schema of level) {
      next.push(await schema?.entries?.());
      for (const { name, at, schema: inner } of new Set(schema?.fields.values())) {
        const key = `${at.path}:${at.line}:${name}`;
        if (seen.has(key) || /^_|^model_config$/.test(name)) continue;
        seen.add(key);
        items.push({ kind: 'setting', name, owner: schema?.name, path: at.path, line: at.line });
        next.push(await inner());
      }
    }
    level = next;
  }
  return items;
}

const READERS: Record<SurfaceKind, (snapshot: Snapshot) => Promise<SurfaceItem[]>> = {
  setting: settings,
  flag: async (snapshot) =>
    (await commandsOf(snapshot)).flags
      .filter(({ name, hidden, names }) => name === names[0] && !hidden && /^--(?!help$|version$)/.test(name))
      .map(({ name, names: [, ...aliases], commands: [owner], path, line }) => ({
        kind: 'flag',
        name,
        owner,
        ...(aliases.length > 0 && { aliases }),
        path,
        line,
      })),
  variable: async (snapshot) =>
    (await variablesOf(snapshot)).flatMap((each) =>
      STANDARD_VARIABLE.test(each.name) ? [] : { kind: 'variable', ...each },
    ),
  export: async (snapshot) =>
    (await exportsOf(snapshot)).map(({ name, module, path, line }) => ({
      kind: 'export',
      name,
      owner: module,
      path,
      line,
    })),
};

/** Each thing once, in the order of `kinds` and then of the source. */
export async function surfaceOf(snapshot: Snapshot, kinds: readonly SurfaceKind[]): Promise<SurfaceItem[]> {
  const items: SurfaceItem[] = [];
  for (const kind of kinds) {
    const found = (await READERS[kind](snapshot)).filter(({ path }) => !isToolingPath(path));
    const distinct = new Map(found.toReversed().map((each) => [`${each.path}:${each.line}:${each.name}`, each]));
    items.push(
      ...[...distinct.values()]
        .reverse()
        .sort(
          (a, b) =>
            Number(a.path > b.path) - Number(a.path < b.path) || a.line - b.line || a.name.localeCompare(b.name, 'en'),
        ),
    );
  }
  return items;
}
