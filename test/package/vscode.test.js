import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder } from '../support/repository.js';

test('the VS Code extension builds to a .vsix that holds its bundle', { timeout: 600_000 }, () => {
  const cwd = makeFolder();
  for (const file of ['package.json', 'extension.js'])
    cpSync(new URL(`../../editors/vscode/${file}`, import.meta.url), join(cwd, file));
  execFileSync('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline'], { cwd, stdio: 'pipe' });
  execFileSync('npm', ['run', 'package'], { cwd, stdio: 'pipe' });
  expect(readFileSync(join(cwd, 'crossreview.vsix')).includes('extension/dist/extension.cjs')).toBe(true);
  expect(readFileSync(join(cwd, 'dist/extension.cjs'), 'utf8')).toContain('textDocument/publishDiagnostics');
});
