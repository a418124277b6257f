/** How much each kind of clue counts. None is particular to a language, a source or a course. */
export const WEIGHTS = {
  // Which files a chapter is about. A path counts 2, and a name that a file declares 1.
  /** A name that is also a word, such as `run`. */
  plainName: 0.2,
  /** A file that only uses a name. */
  user: 0.5,
  ruleFile: 0.2,
  /** A file that holds most of a section's names. */
  namesTogether: 0.5,
  /** An import that matching code calls, beside one whose words the chapter has. */
  calledImport: 4,

  // Shares of the chapter for files that it does not point to.
  importedFiles: 0.05,
  likeNamedFiles: 0.05,
  anyFile: 0.015,
  proseFile: 0.0005,

  // A term, by how it matches the code.
  word: 1,
  translated: 0.8,
  identifier: 0.8,
  call: 0.8,
  declares: 0.4,
  /** A name that the chunk lies in. */
  inside: 0.7,
  /** A word of that name. */
  ownerWord: 0.3,
  line: 1,
  comment: 0.8,
  likelyName: 0.4,
  /** Two Chinese characters in a row. */
  characterPair: 0.5,
  /** How much a long chunk's matches are discounted. */
  length: 0.3,
  /** With more different words than this, a chunk's plain words are discounted too. */
  mostWords: 80,
  /** How much a term is discounted that every statement of the chapter has. */
  repeated: 2.5,

  // A term, by where the text has it. The words being looked for count 1.
  restOfSentence: 0.4,
  nearLines: 0.2,
  /** A lead-in, or a table's header. */
  surroundings: 0.2,
  heading: 0.1,
  edgeStart: 0.5,
  edgeEnd: 1,
  participant: 0.3,
  sender: 0.5,

  // From matches to odds, in natural logarithms.
  bestMatch: 8.5,
  /** The score at which a best match gets half of `bestMatch`. */
  halfMatch: 8,
  ruleEvidence: 0.5,
  citedLines: 0.5,
  namedFile: 2,
  namedProseFile: 8,

  // What is expected before a statement's own words are read. The chapter's files count 1.
  sectionFiles: 2,
  neighbours: 2,
  section: 2,
  chapter: 4,
  /** The power of a chunk's amount of code. */
  amountOfCode: 0.6,
  notRunning: 0.5,
  /** The start of a declaration, whose name and doc comment match many words. */
  opening: 0.5,

  // One step from what was found.
  sameFunction: 0.5,
  adjacent: 0.3,
  member: 0.5,
  callee: 0.15,
  caller: 0.35,
  /** All of those steps, in the final ranking. */
  related: 0.4,
  /** The power of a chunk's odds that is applied again there. */
  ownWords: 0.3,

  // From chances to a packet, in which a query is worth 1.
  /** A power below 1, so that a statement's lesser candidates count for more. */
  flatten: 0.45,
  declaration: 0.1,
  /** Lines that the statement cites, or that show it wrong. */
  pointedLines: 0.1,
  /** The lines that an excerpt costs besides its own. */
  overhead: 4,
};
