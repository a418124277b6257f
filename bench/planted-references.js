import { check } from './check.js';
import { writeFiles } from './clones.js';
import { plainSource } from './plain-source.js';
import { PLANTERS } from './planters.js';
import { seeded } from './random.js';

const EACH_SORT = 30;
const FEWEST_VERBATIM = 2;

/** Each line, with the place that it shares with others: a fence is one place, and takes one error. */
function linesOf(path, text) {
  let fence;
  return text.split('\n').flatMap((line, index) => {
    if (!/^\s*(?:```|~~~)/.test(line)) {
      fence?.lines.push(line);
      return { path, number: index + 1, line, fence, place: `${path}:${fence?.start ?? index + 1}` };
    }
    fence = fence ? undefined : { start: index + 1, lines: [] };
    return [];
  });
}

/** A fence counts as a true quote when most of its long lines stand in the source as they are. */
function isQuote(fence, source) {
  const long = fence.lines
    .map((line) => line.trim())
    .filter((line) => line.length > 20 && !/^(?:\/[/*]|[*#])/.test(line));
  const verbatim = long.filter((line) => source.lines.has(line)).length;
  return verbatim >= FEWEST_VERBATIM && verbatim * 2 > long.length;
}

const findingLines = (results) =>
  results.flatMap(({ status, doc: { path, line, endLine } }) =>
    status === 'contradicted' ? Array.from({ length: endLine - line + 1 }, (_, at) => `${path}:${line + at}`) : [],
  );

/**
 * Plants errors in a course's true claims, one a line, and says of each whether a finding lies on its line.
 * Lines and fences that already have a finding are left out, so that none is caught by luck.
 */
export function plantReferences(course, unplanted, seed, cache) {
  const random = seeded(seed);
  const source = plainSource(course);
  const lines = [...course.chapters].flatMap(([path, text]) => linesOf(path, text));
  const flagged = new Set(findingLines(unplanted));
  const used = new Set(lines.filter(({ path, number }) => flagged.has(`${path}:${number}`)).map(({ place }) => place));
  const planted = [];
  for (const { sort, plant, inFences } of PLANTERS) {
    const most = planted.length + EACH_SORT;
    for (const { path, number, line, fence, place } of random.shuffled(lines)) {
      if (planted.length === most) break;
      if (used.has(place) || (inFences ? !fence || !isQuote(fence, source) : fence)) continue;
      const wrong = random.pick(plant(line, source, random));
      if (!wrong) continue;
      used.add(place);
      planted.push({ course: course.name, sort, path, number, line, wrong });
    }
  }

  const chapters = new Map([...course.chapters].map(([path, text]) => [path, text.split('\n')]));
  for (const { path, number, wrong } of planted) chapters.get(path)[number - 1] = wrong;
  writeFiles(
    course.folder,
    [...chapters].map(([path, text]) => [path, text.join('\n')]),
  );
  const found = new Set(findingLines(check(course, cache).results));
  writeFiles(course.folder, course.chapters);
  return planted.map((each) => ({ ...each, caught: found.has(`${each.path}:${each.number}`) }));
}
