import type { Drift } from '../model/drift.js';
import { type FixPlan, planFixes } from './fixes.js';

/** Works out the rewrites that move citations and permalinks to head where the code is the same. Writes nothing. */
export function planDriftFixes({ chapters, entries }: Drift, folder: string, encoding?: string): Promise<FixPlan> {
  const results = entries.map(({ state, ...entry }) => ({ ...entry, rule: state, status: 'contradicted' as const }));
  return planFixes({ chapters, results }, folder, encoding);
}
