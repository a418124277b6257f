import type { BehaviourClaim } from './claims/behaviour.js';
import type { DiagramClaim } from './claims/diagrams.js';
import type { CitationClaim, PathClaim } from './claims/files.js';
import type { SymbolClaim } from './claims/names.js';
import type { QuoteClaim } from './claims/quotes.js';
import type { ValueClaim } from './claims/values.js';
import type { VersionClaim } from './claims/versions.js';

export type Claim =
  PathClaim | CitationClaim | SymbolClaim | QuoteClaim | ValueClaim | VersionClaim | BehaviourClaim | DiagramClaim;

export const CLAIM_KINDS = [
  'path',
  'citation',
  'symbol',
  'quote',
  'value',
  'version',
  'behaviour',
  'diagram',
] as const satisfies readonly Claim['kind'][];

export type ClaimKind = Claim['kind'];
