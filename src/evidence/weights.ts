/** How much each kind of clue counts. None is particular to a language, a source or a course. */
export const WEIGHTS = {
  // A term of the statement, by how it matches the code.
  word: 1,
  translated: 0.8,
  identifier: 1,
  call: 0.5,
  declares: 1,
  inside: 0.7,
  ownerWord: 0.5,
  line: 1,
  comment: 0.6,
  /** The words around a statement: its lead-in, its table's header, the ends of its message. */
  surroundings: 0.3,
  heading: 0.2,
  /** The other lines of a fence, for the lines being looked for. */
  nearLines: 0.3,
  /** How much a long chunk's matches are discounted. */
  length: 0.3,

  // From matches to odds, in natural logarithms.
  bestMatch: 10,
  /** The score at which a best match gets half of `bestMatch`. */
  halfMatch: 8,
  ruleEvidence: 1.5,
  citedLines: 0.5,
  namedFile: 2,

  // What is expected before a statement's own words are read.
  sectionFiles: 1,
  fileSize: 0.5,
  neighbours: 2,
  section: 2,
  chapter: 2,
  sameFunction: 0.5,
  callee: 0.2,
  caller: 0.2,

  // From odds to a packet.
  /** Below 1, a statement's lesser candidates count for more. */
  flatten: 0.7,
  /** What an excerpt costs besides its lines. */
  overhead: 6,
  related: 0.3,
};
