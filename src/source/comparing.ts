import { isCodeOrConfig, languageOf } from './file-kinds.js';

// What must be known of languages to compare code between snapshots.

const GENERATED_PATH =
  /(?:^|\/)(?:dist|generated|__generated__|__snapshots__)\/|[._-](?:generated|gen|pb|pb2|min)\.\w+$|[.-]lock\.(?:json|ya?ml)$|\.(?:lock|snap|map)$|(?:^|\/)go\.sum$/;
const GENERATED_HEADER =
  /@generated|\bdo not edit\b|\b(?:auto-?|automatically |code |file is |file was )generated\b|^\W{1,8}generated (?:by|from)\b/im;
const DEPRECATION =
  /@(?:\w+\.)?deprecated\b|#\[deprecated|\bDeprecated[:.]|\.\. deprecated::|DeprecationWarning|\bdeprecated ?= ?True|\bDEPRECATED\b|\(deprecated\)/;

/** `header` is the start of the file. */
export const isGenerated = (path: string, header: string): boolean =>
  GENERATED_PATH.test(path) || GENERATED_HEADER.test(header);

export const isProse = (path: string): boolean =>
  !isCodeOrConfig(path) && /^(?:mdx?|markdown|rst|adoc|txt)$/.test(languageOf(path));

/** Whether indentation has a meaning in a language that has no parser here. */
export const isIndented = (path: string): boolean =>
  /^(?:ya?ml|makefile|mk|coffee|nim|fs|hs|pug|sass)$/.test(languageOf(path));

export const marksDeprecation = (line: string): boolean => DEPRECATION.test(line);

export const isSelf = (receiver: string): boolean => /^(?:this|self|Self|cls)$/.test(receiver);
