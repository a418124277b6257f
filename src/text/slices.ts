export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}…` : text;

export const linesOf = (text: string): string[] => text.replace(/\r?\n$/, '').split(/\r?\n/);
