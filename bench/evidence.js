import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { check, run } from './check.js';

const REPEATS = 3;
const STATES = ['open', 'supported', 'contradicted', 'no-claim'];

const evidence = ({ folder, docs, clone, head }, cache) =>
  run(folder, ['evidence', ...docs, '--all', '--source', clone, '--head', head], cache);

const median = (runs) => runs.sort((a, b) => a.seconds - b.seconds)[runs.length >> 1];
const repeated = (measure) => median(Array.from({ length: REPEATS }, measure));

/** Packets for a whole course against a cold check, and for its median and largest chapter with a warm cache. */
export function measureEvidence(course, scratch) {
  const fresh = () => mkdtempSync(join(scratch, 'evidence-'));
  const checked = repeated(() => check(course, fresh()));
  const caches = Array.from({ length: REPEATS }, fresh);
  const cold = median(caches.map((cache) => evidence(course, cache)));
  const bySize = [...course.chapters].sort((a, b) => a[1].length - b[1].length).map(([path]) => path);
  const ofChapter = (path) => repeated(() => evidence({ ...course, docs: [path] }, caches[0]));
  const row = (name, { seconds, megabytes }, mostSeconds, mostMegabytes = 1536) => ({
    run: name,
    seconds: seconds.toFixed(2),
    MB: Math.round(megabytes),
    'at most': `${mostSeconds.toFixed(2)} s, ${mostMegabytes} MB`,
    holds: seconds <= mostSeconds && megabytes <= mostMegabytes,
  });
  return [
    { run: 'check, empty cache', seconds: checked.seconds.toFixed(2), MB: Math.round(checked.megabytes) },
    row('all packets, empty cache', cold, 2 * checked.seconds),
    row("median chapter's packets, warm", ofChapter(bySize[bySize.length >> 1]), 2),
    row("largest chapter's packets, warm", ofChapter(bySize.at(-1)), 2),
  ];
}

/** The share of a course's statements in each state, and how much source its packets hold. */
export function statesOf(course, cache) {
  const { packets } = evidence(course, cache).output;
  const statements = packets.flatMap((packet) => packet.statements);
  const share = (holds) => `${((100 * statements.filter(holds).length) / statements.length).toFixed(1)}%`;
  const shown = packets
    .flatMap(({ excerpts }) => excerpts)
    .reduce((sum, each) => sum + each.endLine - each.line + 1, 0);
  const written = [...course.chapters.values()].reduce((sum, text) => sum + text.split('\n').length, 0);
  return {
    course: course.name,
    statements: statements.length,
    ...Object.fromEntries(STATES.map((state) => [state, share((statement) => statement.state === state)])),
    'open, with no excerpt': share(({ state, evidence: ids }) => state === 'open' && ids.length === 0),
    'source lines a line': (shown / written).toFixed(1),
  };
}
