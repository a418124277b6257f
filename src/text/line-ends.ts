/** What a file ends its lines with. A stray CR among line feeds does not count, as it does not for git. */
export function lineEndOf(text: string): string {
  if (text.includes('\r\n')) return '\r\n';
  return text.includes('\n') || !text.includes('\r') ? '\n' : '\r';
}

/** The text with a line feed at the end of each line. Offsets stay as they are. */
export const withLineFeeds = (text: string): string => (lineEndOf(text) === '\r' ? text.replaceAll('\r', '\n') : text);
