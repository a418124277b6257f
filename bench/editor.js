import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { writeFiles } from './clones.js';
import { seeded } from './random.js';

const BIN = fileURLToPath(new URL('../bin/crossreview.js', import.meta.url));
const REPORT_MEMORY = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('SIGUSR2', () => { gc(); const { heapUsed, external } = process.memoryUsage(); writeSync(3, String(heapUsed + external)); });`;
const SENTENCE = 'A sentence typed. ';

/** Types into each chapter in turn, and times each keystroke until its diagnostics arrive. */
export async function measureEditor({ folder, chapters, clone, head }, seed, edits = 1000) {
  writeFiles(folder, [['crossreview.config.json', JSON.stringify({ source: clone, head })]]);
  const server = spawn(process.execPath, ['--expose-gc', '--import', REPORT_MEMORY, BIN, 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  });
  const editor = createMessageConnection(server.stdout, server.stdin);
  let answered;
  editor.onNotification('textDocument/publishDiagnostics', () => answered());
  editor.listen();
  const timed = async (method, params) => {
    const started = performance.now();
    await new Promise((resolve) => {
      answered = resolve;
      editor.sendNotification(`textDocument/${method}`, params);
    });
    return performance.now() - started;
  };
  const megabytes = async () => {
    server.kill('SIGUSR2');
    return Math.round(Number((await once(server.stdio[3], 'data'))[0]) / 2 ** 20);
  };
  await editor.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {} });

  const documents = [...chapters].map(([path, text]) => ({ uri: pathToFileURL(join(folder, path)).href, text }));
  for (const { uri, text } of documents)
    await timed('didOpen', { textDocument: { uri, text, languageId: 'markdown', version: 0 } });
  const times = [];
  const memory = [];
  const random = seeded(seed);
  const perChapter = Math.ceil(edits / documents.length);
  for (const { uri, text } of random.shuffled(documents)) {
    const proseLines = text.split('\n').flatMap((words, line) => (/^\p{L}.{60}/u.test(words) ? line : []));
    const [line = 0] = random.shuffled(proseLines);
    for (let typed = 0; typed < perChapter; typed++) {
      const at = { line, character: typed };
      const contentChanges = [{ range: { start: at, end: at }, text: SENTENCE[typed % SENTENCE.length] }];
      times.push(await timed('didChange', { textDocument: { uri, version: typed + 1 }, contentChanges }));
      if (times.length % (edits / 5) === 0) memory.push(await megabytes());
    }
  }
  await editor.sendRequest('shutdown');
  await editor.sendNotification('exit');
  times.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => Math.round(times[Math.floor(times.length * share)]));
  return [
    { run: `median of ${times.length} edits`, figure: `${median} ms`, 'at most': '200 ms', holds: median <= 200 },
    { run: '95th percentile', figure: `${slow} ms`, 'at most': '600 ms', holds: slow <= 600 },
    {
      run: 'live memory, by fifths',
      figure: `${memory.join(', ')} MB`,
      'at most': '+10%',
      holds: memory.at(-1) <= memory[0] * 1.1,
    },
  ];
}
