/** How a language writes its comments and strings. */
export interface Syntax {
  lineComments: readonly string[];
  blockComments: readonly (readonly [open: string, close: string])[];
  nestedComments: boolean;
  /** Whether a line comment must follow white space, so that `a#b` and `https://x` hold none. */
  spacedComments: boolean;
  /** Quotes whose strings end on their line. */
  quotes: string;
  /** Quotes whose strings may span lines. */
  longQuotes: string;
  /** Quotes in whose strings a backslash escapes nothing. */
  rawQuotes: string;
  tripleQuotes: boolean;
  /** Whether a quote straight after a letter is an apostrophe. */
  apostrophes: boolean;
  /** Letters that belong to the string that follows them. */
  stringPrefix: RegExp | undefined;
  /** Template literals and regular expressions. */
  script: boolean;
  /** Lifetimes and `r#"raw"#` strings. */
  rust: boolean;
  docstrings: boolean;
}

/** The scanner is much faster when every syntax has the same fields. */
const NONE: Syntax = {
  lineComments: [],
  blockComments: [],
  nestedComments: false,
  spacedComments: false,
  quotes: '',
  longQuotes: '',
  rawQuotes: '',
  tripleQuotes: false,
  apostrophes: false,
  stringPrefix: undefined,
  script: false,
  rust: false,
  docstrings: false,
};
const SLASH_STAR = ['/*', '*/'] as const;
const MARKUP_COMMENT = ['<!--', '-->'] as const;
const C: Syntax = { ...NONE, lineComments: ['//'], blockComments: [SLASH_STAR], quotes: `"'` };
const HASH: Syntax = { ...NONE, lineComments: ['#'], quotes: `"'`, spacedComments: true, apostrophes: true };
const ANY: Syntax = {
  ...HASH,
  lineComments: ['//', '# '],
  blockComments: [['/* ', '*/'], ['/**', '*/'], MARKUP_COMMENT],
};

const FAMILIES: [names: string, syntax: Syntax][] = [
  ['ts tsx mts cts typescript js jsx mjs cjs javascript node', { ...C, script: true }],
  ['vue svelte astro', { ...C, script: true, blockComments: [SLASH_STAR, MARKUP_COMMENT] }],
  [
    'py pyi pyw python python3 py3 ipython ipython3 bzl starlark',
    {
      ...NONE,
      lineComments: ['#'],
      quotes: `"'`,
      tripleQuotes: true,
      docstrings: true,
      stringPrefix: /^(?:[rbuft]|r[bft]|[bft]r)$/i,
    },
  ],
  ['rs rust', { ...C, quotes: "'", longQuotes: '"', nestedComments: true, rust: true, stringPrefix: /^[bc]$/ }],
  ['go golang', { ...C, longQuotes: '`', rawQuotes: '`' }],
  ['c h cc cpp cxx hpp hh c++ m mm objc proto protobuf zig sol glsl json jsonc json5 jsonl', C],
  ['java kt kts kotlin scala swift cs csharp dart groovy gradle', { ...C, tripleQuotes: true }],
  ['php', { ...C, lineComments: ['//', '# '] }],
  ['css scss less', { ...C, spacedComments: true }],
  ['sh bash zsh fish shell console ps1 powershell yaml yml', { ...HASH, rawQuotes: "'" }],
  ['toml', { ...HASH, tripleQuotes: true, rawQuotes: "'", spacedComments: false }],
  [
    'rb ruby pl perl r ex exs elixir jl nix graphql gql cmake mk make makefile dockerfile env dotenv secrets properties',
    HASH,
  ],
  ['ini cfg conf', { ...HASH, lineComments: ['#', ';'] }],
  ['tf hcl', { ...C, lineComments: ['#', '//'] }],
  ['sql', { ...C, lineComments: ['--'] }],
  ['lua', { ...C, lineComments: ['--'], blockComments: [['--[[', ']]']] }],
  ['hs haskell elm', { ...NONE, lineComments: ['--'], blockComments: [['{-', '-}']], quotes: '"' }],
  ['clj lisp el scm', { ...NONE, lineComments: [';'], quotes: '"' }],
  ['html htm', { ...ANY, lineComments: ['//'] }],
  ['xml svg plist md markdown mdx', { ...HASH, lineComments: [], blockComments: [MARKUP_COMMENT] }],
];

const BY_NAME = new Map(FAMILIES.flatMap(([names, syntax]) => names.split(' ').map((name) => [name, syntax] as const)));

/** `language` is a fence's language or a file's extension. An unknown one gets the commonest conventions. */
export function syntaxOf(language: string): Syntax {
  return BY_NAME.get(language.toLowerCase().replace(/^\./, '')) ?? ANY;
}
