import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { InputError } from '../model/errors.js';

const BROWSERS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
  'msedge.exe',
];
const MAC_BROWSERS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** Drawing needs no network, and a diagram's text must not be able to reach one. */
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

function findChromium(): string | undefined {
  const chosen = process.env.CROSSREVIEW_CHROMIUM ?? process.env.PUPPETEER_EXECUTABLE_PATH;
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => BROWSERS.map((name) => join(folder, name)));
  return (chosen ? [chosen] : [...onPath, ...MAC_BROWSERS]).find((path) => existsSync(path));
}

export async function launchChromium() {
  const [{ default: puppeteer }, { renderMermaid }] = await Promise.all([
    import('puppeteer'),
    import('@mermaid-js/mermaid-cli'),
  ]).catch(() => {
    throw new InputError(
      'PNG pictures need mermaid-cli: run `npm install @mermaid-js/mermaid-cli@11 puppeteer@npm:puppeteer-core@24`, or use --pictures svg',
    );
  });
  const executablePath = findChromium();
  if (!executablePath) {
    throw new InputError(
      'PNG pictures need Chromium: install it, or name it in CROSSREVIEW_CHROMIUM, or use --pictures svg',
    );
  }
  // Chromium refuses to start its sandbox as root.
  const args = process.getuid?.() === 0 ? [...OFFLINE, '--no-sandbox'] : OFFLINE;
  const browser = await puppeteer.launch({ executablePath, args }).catch((error: Error) => {
    throw new InputError(`cannot start ${executablePath}: ${error.message.split('\n')[0]}`);
  });
  const viewport = { width: 1200, height: 800, deviceScaleFactor: 2 };
  const drawPng = (source: string): Promise<Uint8Array | undefined> =>
    renderMermaid(browser, source, 'png', { viewport }).then(
      ({ data }) => data,
      () => undefined,
    );
  return { browser, drawPng };
}
