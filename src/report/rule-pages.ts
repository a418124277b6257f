import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';

export interface RuleDescription {
  id: string;
  /** The page's first paragraph. */
  summary: string;
  /** The whole page, as Markdown. */
  page: string;
}

const pageOf = (id: string): string => packageFile(`rules/${id}/README.md`);

export function describeRules(): RuleDescription[] {
  return readdirSync(packageFile('rules'))
    .filter((id) => existsSync(pageOf(id)))
    .sort()
    .map((id) => {
      const page = readFileSync(pageOf(id), 'utf8').replaceAll('\r\n', '\n');
      return { id, summary: (page.split('\n\n')[1] ?? '').replaceAll('\n', ' '), page };
    });
}
