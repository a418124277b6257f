import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { workspace } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

const ARGS = ['lsp', '--stdio'];
let client;

function serverIn(cwd = '.') {
  const command = workspace.getConfiguration('crossreview').get('command');
  const installed = join(cwd, 'node_modules/crossreview/bin/crossreview.js');
  if (!command && existsSync(installed)) return { command: 'node', args: [installed, ...ARGS], options: { cwd } };
  // On Windows npm installs a command as a script, which only a shell can run.
  return { command: command || 'crossreview', args: ARGS, options: { cwd, shell: process.platform === 'win32' } };
}

export function activate() {
  client = new LanguageClient('crossreview', serverIn(workspace.workspaceFolders?.[0]?.uri.fsPath), {
    documentSelector: [{ scheme: 'file', pattern: '**/*.{md,mdx,markdown,mmd,mermaid}' }],
  });
  return client.start();
}

export const deactivate = () => client?.stop();
