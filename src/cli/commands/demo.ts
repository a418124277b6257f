import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { ANSWERS, EDITIONS, layOutExample } from '../../demo/example.js';
import { check, InputError, judge, type Language, renderReport } from '../../index.js';
import { languageOption, withExamples } from '../options.js';
import { hint, print, wantsColour } from '../output.js';

const RECORDED = {
  en: 'These answers were recorded earlier; no model is asked now. Their quotes are verified against the source.',
  zh: '这些回答是事先录制的，现在不会询问任何模型；其中的引文会与源码核对。',
};

async function replayAnswers(folder: string, lang: Language): Promise<void> {
  const [docs, answers] = [`draft/${lang}`, `${ANSWERS}/${lang}.json`];
  const { refused } = await judge({ cwd: folder, docs: [docs], answers: [answers], lang, cache: false });
  if (refused[0]) throw new Error(`a recorded answer was refused: ${refused[0].reason}`);
  print(`$ crossreview judge ${docs} --answers ${answers}\n\n${RECORDED[lang]}\n\n`);
}

async function showEditions(folder: string, lang: Language): Promise<string[]> {
  const verdicts: string[] = [];
  for (const edition of EDITIONS) {
    const docs = `${edition}/${lang}`;
    const report = await check({ cwd: folder, docs: [docs], lang, cache: false });
    print(`$ crossreview check ${docs}\n\n${await renderReport(report, 'text', { colour: wantsColour() })}\n`);
    verdicts.push(report.verdict);
  }
  return verdicts;
}

async function run({ lang = 'en', keep }: { lang?: Language; keep?: string }): Promise<void> {
  if (keep && existsSync(keep) && readdirSync(keep).length > 0)
    throw new InputError(`${keep} is not empty; name a new folder`);
  const folder = keep ? resolve(keep) : mkdtempSync(join(tmpdir(), 'crossreview-demo-'));
  if (!keep) process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  layOutExample(folder);
  await replayAnswers(folder, lang);
  const [draft, corrected] = await showEditions(folder, lang);
  if (draft !== 'FAIL' || corrected !== 'PASS')
    throw new Error(`the draft gave ${draft} and the correction ${corrected}`);
  hint(keep ? `The example is in ${keep}.` : 'To try the example yourself: crossreview demo --keep example');
}

export function register(program: Command): void {
  const command = program
    .command('demo')
    .description('check the example course: FAIL for its draft, PASS for its correction')
    .addOption(languageOption())
    .option('--keep <folder>', 'lay the example out in this folder and leave it there')
    .action(run);
  withExamples(command, 'demo --lang zh');
}
