import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../model/errors.js';
import { readJson } from '../text/json.js';
import { suggestion } from '../text/suggest.js';
import type { Config } from './config-schema.js';

export const CONFIG_NAME = 'crossreview.config.json';

/** The nearest folder, from this one upwards, that holds one of these names. */
export function folderHolding(folder: string, ...names: string[]): string | undefined {
  if (names.some((name) => existsSync(join(folder, name)))) return folder;
  return dirname(folder) === folder ? undefined : folderHolding(dirname(folder), ...names);
}

/** Looks upwards, but not out of the repository that the folder is in. */
export function findConfig(folder: string): string | undefined {
  const file = join(folderHolding(folder, CONFIG_NAME, '.git') ?? folder, CONFIG_NAME);
  return existsSync(file) ? file : undefined;
}

export async function readConfig(file: string): Promise<Config> {
  const [value, { parseConfig }] = await Promise.all([readJson(file), import('./config-schema.js')]);
  const config = parseConfig(value, file);
  // The config may be saved in the chapters' encoding, which only it can name.
  const isGarbled = config.encoding && JSON.stringify(config).includes('\uFFFD');
  return isGarbled ? parseConfig(await readJson(file, config.encoding), file) : config;
}

export function refuseUnknownRules(config: Config, known: readonly string[]): void {
  const unknown = Object.keys(config.rules ?? {}).find((id) => !known.includes(id));
  if (unknown) throw new InputError(`the config names an unknown rule "${unknown}"; ${suggestion(unknown, known)}`);
}
