import type { Chapter } from '../model/chapter.js';
import type { Document } from '../model/document.js';
import { behaviourClaims } from './behaviour/index.js';
import { findPins, findSuppressions } from './controls.js';
import { diagramClaims } from './diagrams/index.js';
import { fileClaims } from './files/index.js';
import { symbolClaims } from './names/index.js';
import { readPassages } from './passages.js';
import { quoteClaims } from './quotes/index.js';
import { valueClaims } from './values/index.js';
import { versionClaims } from './versions/index.js';

const EXTRACTORS = [fileClaims, symbolClaims, quoteClaims, valueClaims, versionClaims, behaviourClaims, diagramClaims];

export function readClaims(document: Document, path: string): Chapter {
  const reading = readPassages(document);
  const claims = EXTRACTORS.flatMap((extract) => extract(reading)).sort((a, b) => a.span.start - b.span.start);
  return { ...reading, path, claims, pins: findPins(document), suppressions: findSuppressions(document) };
}
