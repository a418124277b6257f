import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file shipped with the package. This module lies one folder below the root both as source and when bundled. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function packageManifest(): { version: string; description: string } {
  return JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
}
