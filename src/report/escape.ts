// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to be made harmless
const CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g;
const LONE_SURROGATE = /\p{Surrogate}/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Spells out escape codes and direction overrides, so that they cannot drive a terminal or reorder the text. */
export function visible(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(LONE_SURROGATE, '\ufffd');
}

export const oneLine = (text: string): string => visible(text).replace(/\s+/g, ' ').trim();

/** For HTML and XML, in text and in quoted attributes. */
export const escapeMarkup = (text: string): string =>
  visible(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);

/** One line that Markdown shows as written, in a table cell too. */
export const escapeMarkdown = (text: string): string =>
  oneLine(text)
    .replace(/[\\`*_[\]|~$#!]/g, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? character)
    .replace(/^([-+=])|^(\d{1,9})([.)])/, (_, mark, digits, dot) => (mark ? `\\${mark}` : `${digits}\\${dot}`));

const ticksAround = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function markdownCode(text: string): string {
  const code = oneLine(text) || ' ';
  const ticks = ticksAround(code, 1);
  return ticks.length > 1 ? `${ticks} ${code} ${ticks}` : `${ticks}${code}${ticks}`;
}

export function markdownFence(text: string, language = 'text'): string {
  const ticks = ticksAround(text, 3);
  return `${ticks}${language}\n${visible(text)}\n${ticks}`;
}

/** Renders a message, in which backticks mark code and all else is text. */
export function renderMessage(message: string, text: (part: string) => string, code: (part: string) => string): string {
  return message
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? code(part) : text(part)))
    .join('');
}

/** A word that a POSIX shell passes on unchanged. */
export const shellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
