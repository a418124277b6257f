/** A template literal brings backticks of its own, which would end the code span. */
export const plain = (text: string): string => text.replaceAll('`', "'");

export const code = (text: string): string => `\`${plain(text)}\``;

export const codes = (texts: readonly string[], separator: string): string => texts.map(code).join(separator);

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
