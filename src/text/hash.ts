import { hash } from 'node:crypto';

export const sha256 = (content: string | Uint8Array): string => hash('sha256', content);

export const shortHash = (text: string): string => sha256(text).slice(0, 32);

/** A short hash of plain data. */
export const hashOf = (...parts: unknown[]): string => shortHash(JSON.stringify(parts));

/** The same on every platform, whatever line ends git checked the chapter out with. */
export const chapterHash = (text: string): string => sha256(text.replaceAll('\r\n', '\n'));
