import { appendFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type EvidenceOptions, evidence, exportPictures, InputError, type Report, renderReport } from '../index.js';
import { verdictLine } from '../report/summary.js';
import { folderHolding } from '../session/config.js';
import { relativePath } from '../session/walk.js';
import { writeAtomically } from '../text/write.js';
import { destinationsOf, type OutputFlags } from './destinations.js';
import { hint, print, wantsColour } from './output.js';
import { refuseToOverwrite } from './report-file.js';

/** GitHub drops a step summary of more than 1 MiB. */
const MOST_SUMMARY_BYTES = 1_000_000;

async function appendStepSummary(report: Report, file: string): Promise<void> {
  const markdown = Buffer.from(await renderReport(report, 'markdown'));
  const end =
    markdown.length > MOST_SUMMARY_BYTES ? markdown.lastIndexOf('\n\n##', MOST_SUMMARY_BYTES) : markdown.length;
  appendFileSync(file, markdown.subarray(0, end) + (end < markdown.length ? '\n\n…\n' : ''));
}

async function writePictures(report: Report, { pictures, picturesDir }: OutputFlags): Promise<[string, string][]> {
  if (!pictures) return [];
  const exported = await exportPictures(report, pictures, picturesDir);
  const drawn = exported.flatMap(({ id, file }): [string, string][] => (file ? [[id, resolve(file)]] : []));
  hint(`Drew ${drawn.length} of ${exported.length} marked diagrams into ${picturesDir}.`);
  return drawn;
}

/** Writes the report to each destination. `folder` is the project folder. */
export async function deliver(report: Report, flags: OutputFlags & EvidenceOptions, folder: string): Promise<void> {
  const destinations = destinationsOf(flags);
  const overwritten = destinations.find(
    ({ file }) => file && report.chapters.some(({ path }) => resolve(folder, path) === resolve(file)),
  );
  if (overwritten)
    throw new InputError(`${overwritten.file} is one of the docs; write the report elsewhere, or exclude it`);
  for (const { file } of destinations) if (file) await refuseToOverwrite(file);
  const pictures = await writePictures(report, flags);
  const fromRoot = relativePath(folderHolding(folder, '.git') ?? folder, folder);
  for (const { format, file } of destinations) {
    const text = await renderReport(report, format, {
      colour: !file && wantsColour(),
      verbose: flags.verbose,
      packets: format === 'html' ? (await evidence({ ...flags, all: true })).packets : undefined,
      pathPrefix: fromRoot && `${fromRoot}/`,
      images: new Map(pictures.map(([id, image]) => [id, relativePath(resolve(file ? dirname(file) : '.'), image)])),
    });
    if (file) writeAtomically(file, text);
    else print(text);
    if (format === 'github' && process.env.GITHUB_STEP_SUMMARY)
      await appendStepSummary(report, process.env.GITHUB_STEP_SUMMARY);
  }
  // With every report in a file, the terminal would otherwise show nothing.
  if (destinations.every(({ file }) => file)) hint(verdictLine(report));
}
