import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../model/errors.js';
import { decode } from '../text/encoding.js';
import type { Config } from './config-schema.js';

export const CONFIG_NAME = 'crossreview.config.json';

/** Looks upwards, but not out of the repository that the folder is in. */
export function findConfig(folder: string): string | undefined {
  const file = join(folder, CONFIG_NAME);
  if (existsSync(file)) return file;
  return existsSync(join(folder, '.git')) || dirname(folder) === folder ? undefined : findConfig(dirname(folder));
}

export async function readConfig(file: string): Promise<Config> {
  const { configSchema } = await import('./config-schema.js');
  try {
    const parsed = configSchema.safeParse(JSON.parse(decode(readFileSync(file)).text));
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    throw new Error(`${issue?.path.join('.')}: ${issue?.message}`);
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${(error as Error).message}`);
  }
}
