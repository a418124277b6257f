// Each planter takes a line of a chapter and gives the ways to make one of its true claims false, as new lines.

const hasWord = (text, word) => new RegExp(`\\b${word}\\b`).test(text);
const splice = (line, index, old, text) => line.slice(0, index) + text + line.slice(index + old.length);
const FAR_LINES = 15;

/** Swaps two neighbouring letters. */
function misspelt(word, { words }, random) {
  const places = [...word.matchAll(/(?<=.)(?=([a-z])(?!\1)[a-z]|([A-Z])(?!\2)[A-Z])/g)].map(({ index }) => index);
  const forms = places.map((at) => splice(word, at, '..', word[at + 1] + word[at]));
  return random.pick(forms.filter((form) => !words.has(form)));
}

function name(line, source, random) {
  return [...line.matchAll(/`(\w{8,})(?:\(\))?`/g)].flatMap(({ 1: word, index }) => {
    const wrong = /[a-z][A-Z]|\w_\w/.test(word) && source.declared.has(word) && misspelt(word, source, random);
    return wrong ? splice(line, index + 1, word, wrong) : [];
  });
}

function owner(line, { types, texts }, random) {
  const holds = (type, member) => [...(types.get(type) ?? [])].some((path) => hasWord(texts.get(path), member));
  return [...line.matchAll(/`([A-Z]\w+)\.(\w{4,})[`(]/g)].flatMap(({ 1: type, 2: member, index }) => {
    if (!holds(type, member)) return [];
    const folder = [...types.get(type)][0].split('/').slice(0, 2).join('/');
    const neighbours = [...types].filter(
      ([other, [path]]) => path.startsWith(folder) && !/test|spec/.test(path) && !holds(other, member),
    );
    return neighbours.length > 0 ? splice(line, index + 1, type, random.pick(neighbours)[0]) : [];
  });
}

function path(line, source, random) {
  return [...line.matchAll(/`((?:[\w.-]+\/)+)([\w-]{4,})(\.\w+)(?=[`:])/g)].flatMap(
    ({ 1: folder, 2: stem, 3: extension, index }) => {
      const wrong = source.endingIn(folder + stem + extension).length > 0 && misspelt(stem, source, random);
      return wrong ? splice(line, index + 1 + folder.length, stem, wrong) : [];
    },
  );
}

/** A citation whose line holds the name written just before it, moved to earlier lines that are far from that name. */
function citation(line, source, random) {
  const cited = /`(?:\w+\.)*(\w{5,})(?:\(\))?`[^`]{0,12}`([\w./-]+\.\w+):((\d+)(?:-(\d+))?)`/dg;
  return [...line.matchAll(cited)].flatMap(({ 1: word, 2: file, 3: range, 4: first, 5: last, indices }) => {
    const [only, ...others] = source.endingIn(file);
    const lines = others.length === 0 && source.texts.get(only)?.split('\n');
    if (!lines || !hasWord(lines[first - 1] ?? '', word)) return [];
    const length = (last ?? first) - first;
    const latest =
      lines.findIndex((text, at) => hasWord(text, word) && at > 0 && !/^\s*(?:import|from|use)\b/.test(text)) -
      length -
      FAR_LINES;
    const starts = Array.from({ length: Math.max(0, latest) }, (_, at) => at + 1);
    const start = random.pick(
      starts.filter(
        (at) => !hasWord(lines.slice(Math.max(0, at - FAR_LINES), at + length + FAR_LINES).join('\n'), word),
      ),
    );
    return start ? splice(line, indices[3][0], range, last ? `${start}-${start + length}` : `${start}`) : [];
  });
}

/** A number that follows a name to which the source gives that number and no other. */
function value(line, { numbers }) {
  return [...line.matchAll(/\b([A-Za-z_]\w{5,})\b[^A-Za-z\d]{1,20}?(?<![\w.:-])(\d[\d_]*)(?![\w.-]|,\d)/dg)].flatMap(
    ({ 1: word, 2: written, indices }) => {
      const [only, ...others] = numbers.get(word) ?? [];
      const isTrue = /[a-z][A-Z]|\w_\w/.test(word) && others.length === 0 && only === written.replaceAll('_', '');
      return isTrue ? splice(line, indices[2][0], written, `${only * 2 + 3}`) : [];
    },
  );
}

const OPPOSITES = {
  '===': '!==',
  '!==': '===',
  '==': '!=',
  '!=': '==',
  '&&': '||',
  '||': '&&',
  '>=': '<',
  '<=': '>',
  true: 'false',
  false: 'true',
  True: 'False',
  False: 'True',
};

/** One operator, number or name of a line that stands verbatim in the source. */
function token(line, source, random) {
  if (!source.lines.has(line.trim()) || /^\s*(?:\/[/*]|[*#])|"""/.test(line)) return [];
  const code = line.split(/\/\/|#/)[0].replace(/(["'`]).*\1/, (text) => ' '.repeat(text.length));
  return [...code.matchAll(/[!=]==?|&&|\|\||[<>]=|\w+/g)].flatMap(({ 0: text, index }) => {
    const isName = text.length >= 8 && /[a-z][A-Z]|\w_\w/.test(text);
    const wrong = Object.hasOwn(OPPOSITES, text)
      ? OPPOSITES[text]
      : /^\d+$/.test(text)
        ? `${text * 2 + 3}`
        : isName && misspelt(text, source, random);
    return wrong ? splice(line, index, text, wrong) : [];
  });
}

/** The rarest sorts come first, so that the commoner ones do not use up their lines. */
export const PLANTERS = [
  { sort: 'changed value', plant: value },
  { sort: 'wrong owner', plant: owner },
  { sort: 'shifted citation', plant: citation },
  { sort: 'dead path', plant: path },
  { sort: 'misspelt name', plant: name },
  { sort: 'changed token', plant: token, inFences: true },
];
