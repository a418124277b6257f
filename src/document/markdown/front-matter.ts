const FRONT_MATTER = /^(?:(-{3})|\+{3})[ \t]*\r?\n([\s\S]{0,100000}?)^(?:-{3}|\+{3}|\.{3})[ \t]*$/my;
/** Without a key on its first line, a leading `---` is a rule above ordinary text. */
const STARTS_WITH_KEY = /^(?:#[^\n]*\n){0,50}(?:$|\[|[^\s#:=][^\n:=]{0,200}[:=])/;
/** A paragraph that is no entry: the front matter was never closed, and its seeming end is a rule further down. */
const HOLDS_PROSE = /\n[ \t\r]{0,80}\n(?![\s#[-]|["']?[\p{L}\p{N}_.-]{1,100}["']? ?[:=]|$)/u;

async function parse(source: string, isYaml: boolean): Promise<unknown> {
  try {
    // Every value is read as text, or the version 1.10 would be 1.1.
    const data = isYaml
      ? (await import('yaml')).parse(source, {
          logLevel: 'error',
          uniqueKeys: false,
          schema: 'failsafe',
          customTags: ['null'],
        })
      : (await import('smol-toml')).parse(source);
    return JSON.parse(JSON.stringify(data));
  } catch {
    // The site generator will complain of bad front matter; the chapter's claims can still be checked.
    return undefined;
  }
}

const isTable = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

/** A slip in one entry, such as a colon in the title, must not cost the pin or the authors. A broken pin stays as text. */
async function parseEntries(source: string, isYaml: boolean): Promise<Record<string, unknown>> {
  const data: Record<string, unknown> = {};
  for (const entry of source.split(isYaml ? /^(?=[^\s#-])/m : /^(?=\[|crossreview\b)/m)) {
    const value = await parse(entry, isYaml);
    if (isTable(value)) Object.assign(data, value);
    else if (/^\W?crossreview\b/.test(entry)) data.crossreview = entry.trim();
  }
  return data;
}

/** A chapter's YAML or TOML front matter as JSON data, and where the rest of the chapter starts. */
export async function readFrontMatter(text: string): Promise<{ data: Record<string, unknown>; end: number }> {
  FRONT_MATTER.lastIndex = 0;
  const [whole, dashes, source = ''] = FRONT_MATTER.exec(text) ?? [];
  if (!whole || !STARTS_WITH_KEY.test(source.trimStart())) return { data: {}, end: 0 };
  const data = await parse(source, dashes !== undefined);
  if (data !== undefined) return { data: isTable(data) ? data : {}, end: whole.length };
  if (HOLDS_PROSE.test(source)) return { data: {}, end: 0 };
  return { data: await parseEntries(source, dashes !== undefined), end: whole.length };
}
