import { hash } from 'node:crypto';

export const sha256 = (content: string | Uint8Array): string => hash('sha256', content);

/** A short hash of plain data. */
export const hashOf = (...parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 32);

/** The same on every platform, whatever line ends git checked the chapter out with. */
export const chapterHash = (text: string): string => sha256(text.replaceAll('\r\n', '\n'));
