import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll } from 'vitest';
import { launchChromium } from '../../src/pictures/png.ts';
import { makeFolder } from '../support/repository.js';

const { browser } = await launchChromium();
afterAll(() => browser.close());

/** Opens a report. `problems` gathers its errors, its console and any request that leaves the page. */
export async function open(html, hash = '') {
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => problems.push(message.text()));
  page.on('request', (request) => /^(?:file|data):/.test(request.url()) || problems.push(request.url()));
  await page.goto(pathToFileURL(join(makeFolder({ 'report.html': html }), 'report.html')) + hash);
  return { page, problems, shown: () => page.$$eval('.result', (cards) => cards.map(({ id }) => id)) };
}
