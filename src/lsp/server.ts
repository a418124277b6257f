import { resolve } from 'node:path';
import {
  CodeActionKind,
  createConnection,
  MessageType,
  ShowMessageNotification,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { packageManifest } from '../package-files.js';
import { oneLine } from '../report/escape.js';
import type { ProjectOptions } from '../session/settings.js';
import { absoluteSource } from '../session/source-address.js';
import { causeOf } from '../text/errors.js';
import { completionsAt } from './completion.js';
import { hoverAt } from './hover.js';
import { locationOf } from './locations.js';
import { quickFixes } from './quick-fixes.js';
import { targetsAt } from './targets.js';
import { Workspace } from './workspace.js';

/** Each project has a folder of its own, but the flags' paths start where the server was started. */
const anchored = ({ source, config, ...options }: ProjectOptions): ProjectOptions => ({
  ...options,
  source: source && absoluteSource(source, '.'),
  config: config && resolve(config),
});

/** Speaks the Language Server Protocol on standard input and output, until the editor ends it. */
export function serve(options: ProjectOptions): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(anchored(options), {
    publish: (uri, diagnostics, version) => void connection.sendDiagnostics({ uri, diagnostics, version }),
    complain: (error) =>
      void connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Error,
        message: oneLine(`crossreview: ${causeOf(error)}`),
      }),
  });

  async function checkedAt({ textDocument: { uri }, position }: TextDocumentPositionParams) {
    return { buffer: await workspace.checked(uri), offset: documents.get(uri)?.offsetAt(position) ?? -1 };
  }

  connection.onInitialize(() => ({
    serverInfo: { name: 'crossreview', version: packageManifest().version },
    capabilities: {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
      completionProvider: { triggerCharacters: ['`', '/', '.'] },
      hoverProvider: true,
      definitionProvider: true,
    },
  }));
  connection.onShutdown(() => workspace.close());
  documents.onDidChangeContent(({ document }) => workspace.update(document));
  documents.onDidSave(() => workspace.refresh());
  documents.onDidClose(({ document }) => workspace.forget(document.uri));

  connection.onCodeAction(async ({ textDocument: { uri }, range }) => {
    const [buffer, document] = [await workspace.checked(uri), documents.get(uri)];
    return buffer && document ? quickFixes(buffer, document, range) : [];
  });
  connection.onHover(async (params) => {
    const { buffer, offset } = await checkedAt(params);
    return buffer && hoverAt(buffer, offset);
  });
  connection.onDefinition(async (params) => {
    const { buffer, offset } = await checkedAt(params);
    const targets = buffer?.chapter && (await targetsAt(buffer.session, buffer.chapter, offset));
    const locations = targets?.places.map((place) => locationOf(targets.source, targets.snapshot, place));
    return (await Promise.all(locations ?? [])).flat();
  });
  connection.onCompletion(async ({ textDocument: { uri }, position }) => {
    const before = documents.get(uri)?.getText({ start: { line: position.line, character: 0 }, end: position }) ?? '';
    const snapshot = await workspace.snapshotOf(uri);
    return snapshot && completionsAt(snapshot, before, position);
  });

  documents.listen(connection);
  connection.listen();
}
