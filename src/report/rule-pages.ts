import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';

export interface RuleDescription {
  id: string;
  /** The page's first paragraph. */
  summary: string;
  /** The whole page, as Markdown. */
  page: string;
}

export function describeRules(): RuleDescription[] {
  return readdirSync(packageFile('rules'))
    .filter((name) => name.endsWith('.md'))
    .sort()
    .map((name) => {
      const page = readFileSync(packageFile(`rules/${name}`), 'utf8').replaceAll('\r\n', '\n');
      return { id: name.slice(0, -'.md'.length), summary: (page.split('\n\n')[1] ?? '').replaceAll('\n', ' '), page };
    });
}
