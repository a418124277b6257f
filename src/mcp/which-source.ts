import { z } from 'zod';
import { InputError } from '../model/errors.js';
import { readRound } from '../review/current.js';
import { readReviews } from '../review/files.js';
import { withRoundSession } from '../review/session.js';
import { type ProjectOptions, type Session, type SessionSource, withSession } from '../session/session.js';
import { readSettings } from '../session/settings.js';
import { nameInput } from './round.js';

export const sourceInput = {
  name: nameInput.describe("The review whose snapshots to read. Default: the only open one, else the config's."),
  source: z.string().optional().describe('Which source, when the config names several. Default: the first.'),
};

/** A source at the snapshots of the open round, so that all tools show an agent the code that it is judging. */
export async function withSource<T>(
  options: ProjectOptions,
  where: z.infer<z.ZodObject<typeof sourceInput>>,
  use: (source: SessionSource, session: Session) => Promise<T>,
): Promise<T> {
  const inSession = (session: Session) => {
    const { sources } = session;
    const source = sources.find(({ label }) => label === (where.source ?? label));
    if (!source) throw new InputError(`the sources are ${sources.map(({ label }) => label).join(', ')}`);
    return use(source, session);
  };
  const isReviewing =
    where.name ?? readReviews(await readSettings(options)).some(({ rounds }) => rounds.some(({ seal }) => !seal));
  return isReviewing
    ? withRoundSession(options, await readRound({ ...options, name: where.name }), inSession)
    : withSession(options, inSession);
}
