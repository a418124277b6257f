import type { Document } from '../model/document.js';
import type { Span } from '../model/position.js';

/** The fences whose end the reading could not mend, so that they may hold prose: to the page's end, or to the next fence's. */
export function unclosedFences({ text, blocks }: Document): Span[] {
  return blocks.flatMap(({ type, span, prose }) => {
    const written = type === 'code' ? text.slice(span.start, span.end).trim() : '';
    const [marker] = /^(?:`{3,}|~{3,})/.exec(written) ?? [];
    if (!marker) return [];
    if (!written.slice(written.lastIndexOf('\n') + 1).includes(marker))
      return span.end >= text.trimEnd().length && prose.text.trim().includes('\n\n') ? span : [];
    return new RegExp(`^${marker}[a-z]`, 'm').test(prose.text) && /\n\n#{2,6} \S/.test(prose.text) ? span : [];
  });
}
