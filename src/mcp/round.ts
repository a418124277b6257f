import { z } from 'zod';
import { requiredOf } from '../model/pending.js';
import type { Round } from '../model/round.js';
import { findingsOf } from '../model/round-state.js';

export const nameInput = z.string().optional().describe('The review. Default: the only open one.');

export const progressOutput = {
  review: z.string(),
  round: z.number().int(),
  sealed: z.boolean(),
  findings: z.number().int().describe('How many findings make the round a FAIL so far.'),
  required: z.number().int().describe('How many must still be judged before a PASS.'),
};

/** What every tool that works on a round says of it. */
export const progressOf = (round: Round) => ({
  review: round.review,
  round: round.round,
  sealed: round.seal !== undefined,
  findings: findingsOf(round).length,
  required: requiredOf(round).length,
});

export const writeHints = (openWorldHint: boolean) => ({ readOnlyHint: false, destructiveHint: false, openWorldHint });
