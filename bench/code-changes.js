// Changes to a project's code that make its docs wrong. They are chosen from the text alone, so that the choice owes
// nothing to what the tool can see.

const all = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean)))];
const word = (name, flags) =>
  new RegExp(`(?<![\\w${name.startsWith('-') ? '-' : ''}])${name}(?![\\w${name.startsWith('-') ? '-' : ''}])`, flags);
const isSpeltLikeCode = (name) => /[a-z][A-Z]|[a-z]_[a-z]/.test(name);

function successorOf(name) {
  if (name.startsWith('-')) return `${name}-next`;
  if (!/[a-z]/.test(name)) return `${name}_NEXT`;
  return name.includes('_') ? `${name}_next` : `${name}Next`;
}

/** Renames throughout the product, as an editor would. Import paths, tests, examples and docs stay as they are. */
const renaming = (name) => ({
  name,
  apply: (text) =>
    text.replace(word(name, 'g'), (found, at) => {
      const line = text.slice(text.lastIndexOf('\n', at) + 1, at);
      return /^\s*(?:from|import) [\w.]*$|\bfrom ['"][^'"]*$/.test(line) ? found : successorOf(name);
    }),
});

const renames = (names, isDeclared) => names.filter(isDeclared).map(renaming);
const has = (text, source) => new RegExp(source, 'm').test(text);

/** Changes every line of the product that `pattern` matches. */
const rewriting = (name, pattern, replacement) => ({ name, apply: (text) => text.replace(pattern, replacement) });

function changedDefaults({ docs, code }) {
  return docs.split('\n').flatMap((line) => {
    const [, name] = /`(\w{4,})`/.exec(line) ?? [];
    const [, value] = /(?:[Dd]efaults?(?: is| to|:)? |\| )`?(\d+)`?(?:[ ),]|\.?$|\. )/.exec(line) ?? [];
    const pattern =
      name &&
      value &&
      new RegExp(
        `(\\b${name}\\b[^\\n=]{0,30}(?:= (?:Field\\(\\s*default=)?|\\?\\? |\\.default\\())${value}\\b(?![._])`,
        'g',
      );
    return pattern && code.search(pattern) >= 0
      ? rewriting(name, pattern, (_, start) => `${start}${Number(value) + 7}`)
      : [];
  });
}

function removedChoices({ docs, code }) {
  return code.split('\n').flatMap((line) => {
    const [, name, list] =
      /^\s*(\w+)\??: (?:Literal\[)?((?:["'][\w-]+["'](?:, | \| )){2,}["'][\w-]+["'])/.exec(line) ?? [];
    const choices = list?.match(/[\w-]+/g) ?? [];
    const isListed = (text) =>
      text.includes(`\`${name}\``) && choices.every((each) => has(text, `["'\`]${each}["'\`]`));
    if (!list || !docs.split('\n').some(isListed)) return [];
    return rewriting(
      name,
      new RegExp(list.replaceAll('|', '\\|'), 'g'),
      list.replace(/(?:, | \| )["'][\w-]+["']$/, ''),
    );
  });
}

/** For each sort, the changes that a project allows. `fences` and `docs` are its docs' code and whole text. */
export const CHANGES = {
  export: ({ docs, code }) =>
    renames(
      all(docs, /^\s*(?:from [\w.]+ import (\([^)]*\)|.*)|import (?:type )?(\{[^}]*\}))/gm)
        .flatMap((list) => list.match(/\w+/g) ?? [])
        .filter(isSpeltLikeCode),
      (name) =>
        has(code, `^(?:export (?:async )?(?:class|function|const|interface|type)|class|(?:async )?def) ${name}\\b`),
    ),
  keyword: ({ fences, code }) =>
    renames(all(fences, /(?:[(,{]|^)\s*([a-z]\w+)(?:=(?!=)|: )/gm).filter(isSpeltLikeCode), (name) =>
      has(code, `^ +(?:readonly )?${name}\\??: [\\w("'{]`),
    ),
  method: ({ docs, code }) =>
    renames(all(docs, /\.([a-z]\w+)\(/g).filter(isSpeltLikeCode), (name) =>
      has(code, `^ +(?:(?:async )?def ${name}\\((?:self|cls|$)|(?:async )?${name}[(<].*\\{$)`),
    ),
  variable: ({ docs, code }) =>
    renames(all(docs, /\b([A-Z]+_[A-Z_]+)\b/g), (name) =>
      has(code, `(?:env|environ|environ\\.get)[.([]['"]?${name}\\b`),
    ),
  flag: ({ docs, code }) =>
    renames(
      all(docs, /(?<![\w-])(--[a-z][a-z_-]+)/g),
      (name) => name !== '--help' && has(code, `(?:ption|add_argument)\\(\\s*["']${name}["' ]`),
    ),
  default: changedDefaults,
  choice: removedChoices,
};
