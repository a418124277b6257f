import type { MentionBase, Place } from '../place.js';

export interface VersionMention extends MentionBase {
  type: 'version';
}

export interface VersionClaim extends Place {
  kind: 'version';
}
