import { extname, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { InputError, type PictureFormat, REPORT_FORMATS, type ReportFormat } from '../index.js';
import { refuseAsReport } from './report-file.js';

const BY_EXTENSION: Record<string, ReportFormat> = {
  '.json': 'json',
  '.md': 'markdown',
  '.html': 'html',
  '.sarif': 'sarif',
  '.xml': 'junit',
};

interface Destination {
  format: ReportFormat;
  /** Standard output when absent. */
  file?: string;
}

export interface OutputFlags {
  format?: Destination[];
  output?: string;
  verbose?: boolean;
  pictures?: PictureFormat;
  picturesDir: string;
}

/** The file that a flag names, where `-` is standard output. */
export const fileOf = (written: string | undefined): string | undefined => (written === '-' ? undefined : written);

/** Parses one `--format NAME[=FILE]`, or several names with commas. */
export function addDestination(value: string, earlier: Destination[] = []): Destination[] {
  const parts = value.split(new RegExp(`,(?=(?:${REPORT_FORMATS.join('|')})(?:[=,]|$))`));
  const added = parts.map((part) => {
    const [, name, file] = /^([^=]*)(?:=(.+))?$/.exec(part) ?? [];
    const format = REPORT_FORMATS.find((each) => each === name);
    if (!format) throw new InvalidArgumentError(`Allowed choices are ${REPORT_FORMATS.join(', ')}.`);
    return { format, file: fileOf(file) };
  });
  return [...earlier, ...added];
}

/** The format that a file's name asks for. */
export const formatOf = (file = ''): ReportFormat => BY_EXTENSION[extname(file).toLowerCase()] ?? 'text';

/** Where each format goes. Throws when the flags contradict each other. */
export function destinationsOf({ format, output: written }: OutputFlags): Destination[] {
  const output = fileOf(written);
  const given = format ?? [{ format: formatOf(output) }];
  const unplaced = given.filter(({ file }) => !file);
  if (unplaced.length > 1)
    throw new InputError('only one format can go without a file; write the others as --format NAME=FILE');
  if (output && unplaced.length === 0)
    throw new InputError('--output has no format to take, since each --format names its file');
  const placed = given.map((each) => ({ ...each, file: each.file ?? output }));
  const files = placed.flatMap(({ file }) => (file ? resolve(file) : []));
  for (const [index, file] of files.entries()) {
    refuseAsReport(file);
    if (files.indexOf(file) < index) throw new InputError(`two formats would write ${file}; give each its own file`);
  }
  return unplaced.length > 0 ? placed : [...placed, { format: 'text' }];
}
