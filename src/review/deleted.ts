import { realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '../model/errors.js';
import type { Round } from '../model/round.js';
import type { Config } from '../session/config-schema.js';
import { withGitIfAny } from '../session/optional-git.js';
import { isRoundFile, reviewsFolder, type Settings } from '../session/settings.js';
import { relativePath } from '../session/walk.js';
import type { Git } from '../source/git/git.js';
import { pastFiles } from '../source/git/past-files.js';
import { decodeLeniently } from '../text/encoding.js';
import { parseJson } from '../text/json.js';
import { type FindingInRound, unclosedFindings } from './earlier.js';
import { parseRound, type Review } from './files.js';

/** Each reviews folder that the config has named, from the repository's top. So moving the folder hides no finding. */
async function reviewsFolders(git: Git, settings: Settings): Promise<string[]> {
  const inRepository = (file: string) =>
    relativePath(git.root, join(realpathSync(settings.folder), relativePath(settings.folder, file))) || '.';
  const configFile = settings.configFile && inRepository(settings.configFile);
  const configs: Config[] = [settings.config, {}];
  for (const { path, blob } of configFile && !configFile.startsWith('..') ? await pastFiles(git, configFile) : []) {
    const text = decodeLeniently((await git.object(blob))?.bytes ?? new Uint8Array());
    const config = Object(await parseJson(text, path).catch(() => undefined));
    if (typeof config.review?.folder === 'string') configs.push(config);
  }
  const folders = configs.map((config) => inRepository(reviewsFolder({ ...settings, config })));
  return [...new Set(folders)].filter((folder) => !folder.startsWith('..'));
}

async function readPastRounds(git: Git, folder: string, present: readonly Round[]): Promise<Round[]> {
  const rounds: Round[] = [];
  for (const { path, blob } of await pastFiles(git, folder)) {
    const file = posix.relative(folder, path);
    if (!isRoundFile(file) || !/^[^/]+\/[^/]+\.json$/.test(file)) continue;
    const object = await git.object(blob);
    // The round of a whole course can be larger than the object reader holds.
    const text = object && (object.bytes?.toString() ?? (await git.run(['cat-file', 'blob', blob])));
    if (text === undefined && !present.some(({ review, round }) => file === `${review}/round-${round}.json`))
      throw new InputError(`${path} was deleted and this clone lacks its text; fetch it with: git show ${blob}`);
    const round = text === undefined ? undefined : parseRound(text, path);
    if (round?.seal && round.review === posix.dirname(file)) rounds.push(round);
  }
  return rounds;
}

/** The sealed rounds that git history holds. */
const pastRounds = (settings: Settings, present: readonly Round[]): Promise<Round[]> =>
  withGitIfAny(settings.folder, async (git) => {
    if (!git) return [];
    const folders = await reviewsFolders(git, settings);
    return (await Promise.all(folders.map((folder) => readPastRounds(git, folder, present)))).flat();
  });

/**
 * The findings that were open in a sealed round when it was deleted or replaced, and that no round has taken up since.
 * They lose their numbers, which the review may have given again.
 */
export async function deletedFindings(settings: Settings, reviews: readonly Review[]): Promise<FindingInRound[]> {
  const present = reviews.flatMap(({ rounds }) => rounds);
  const sealed = [...(await pastRounds(settings, present)), ...present.filter(({ seal }) => seal)];
  const bySeal = new Map(sealed.map((round) => [round.seal?.hash, round]));
  const chainTo = (round: Round | undefined): Round[] => {
    const previous = bySeal.get(round?.seal?.previous);
    return round ? [...chainTo(previous?.round === round.round - 1 ? previous : undefined), round] : [];
  };
  const continued = new Set(sealed.map(({ seal }) => seal?.previous));
  const takenUp = new Set(sealed.flatMap(({ earlier }) => earlier.map(({ recovered }) => recovered)));
  const found = [...bySeal.values()]
    .filter((round) => !present.includes(round) && !continued.has(round.seal?.hash))
    .flatMap((last) => unclosedFindings(chainTo(last)))
    .filter(({ round }) => !present.includes(round))
    .map(({ finding, round }) => ({
      finding: { ...finding, number: undefined, recovered: `${finding.id} ${round.seal?.hash}` },
      round,
    }));
  return found.filter(({ finding }) => !takenUp.has(finding.recovered));
}
