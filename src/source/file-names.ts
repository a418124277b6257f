import { wordSet } from '../model/lists.js';

/** Extensions that make a file of a bare name. */
export const EXTENSIONS =
  wordSet(`ts tsx mts cts js jsx mjs cjs py pyi rs go java kt kts scala swift rb php cs cpp cc cxx hpp c h
  lua zig dart ex exs erl hs clj vue svelte astro sh bash zsh ps1 bat sql proto graphql md mdx mmd rst adoc txt json jsonc
  json5 jsonl yaml yml toml ini cfg xml html css scss less gradle cmake nix tf ipynb j2 jinja hbs`);

/** Extensions that are as often a member's name (`console.log`), and so need a folder or a line. */
export const AMBIGUOUS_EXTENSIONS =
  wordSet(`log env lock mod sum conf config properties patch diff csv tsv snap map wasm png jpg
  jpeg gif svg ico pdf m mm r pl ml db sqlite tpl tmpl template example in mk plist service rules`);

export const WHOLE_NAMES =
  wordSet(`Makefile Dockerfile Containerfile Justfile Gemfile Rakefile Jenkinsfile CODEOWNERS go.mod go.sum
  Cargo.lock uv.lock yarn.lock poetry.lock .gitignore .gitattributes .gitmodules .npmrc .editorconfig .dockerignore`);

/** Whether a name has an extension that no folder has. */
export const isSurelyFile = (name: string): boolean => /\w\.(?:ts|py|rs|go|md|json|ya?ml)$/.test(name);
