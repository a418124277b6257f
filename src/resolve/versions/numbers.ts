import compare from 'semver/functions/compare.js';
import valid from 'semver/functions/valid.js';

const STAGES: Record<string, string> = { a: 'alpha', b: 'beta' };
const NUMBER =
  /^(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?(?:[-.]?([a-z][\w.-]{0,40}|(?<=-)\d[\w.-]{0,40}))?(?:\+[\w.-]{1,60})?$/i;
const TAG = /^(.*?)[-_/@]?v?(?<![\d.])(\d{1,9}\.\d.*)$/i;

/** `rc8`, `rc-8` and `RC.8` are all `rc.8`. */
export const normalStage = (stage: string): string =>
  stage.toLowerCase().replace(/^([a-z]+)[.-]?(\d+)$/, (_, name, count) => `${STAGES[name] ?? name}.${Number(count)}`);

/** A version in the form of semantic versioning, however its ecosystem writes it. */
export function normalVersion(written: string): string | undefined {
  const [, major, minor, patch = '0', stage] = NUMBER.exec(written) ?? [];
  if (major === undefined) return undefined;
  return valid(`${[major, minor, patch].map(Number).join('.')}${stage ? `-${normalStage(stage)}` : ''}`) ?? undefined;
}

/** The version that a tag names, and what stands before it: `tool` for `tool-v1.2.0`. */
export function readTag(name: string): { prefix: string; written: string; version: string } | undefined {
  const [, prefix = '', written = ''] = TAG.exec(name) ?? [];
  const version = normalVersion(written);
  return version ? { prefix: prefix.toLowerCase(), written, version } : undefined;
}

export const isPrerelease = (version: string): boolean => version.includes('-');

export const compareVersions = (a: string, b: string): number => compare(a, b);
