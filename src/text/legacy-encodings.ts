import type { Buffer } from 'node:buffer';
import { createRequire } from 'node:module';
import type IconvLite from 'iconv-lite';
import { InputError } from '../model/errors.js';
import { once } from '../model/memo.js';
import type { Decoded, Reading } from './decoded.js';

/** Required, not imported, since decoding is synchronous and few files need these tables. */
const iconv = once(() => createRequire(import.meta.url)('iconv-lite') as typeof IconvLite);

const SAMPLE_BYTES = 64_000;
/** The share of a text's non-ASCII characters that must be ordinary Chinese for it to be GBK on that ground alone. */
const ORDINARY_SHARE = 0.75;
const FREQUENT_SHARE = 0.2;

/** Punctuation and very frequent characters, simplified and traditional. A wrong decoding yields almost none. */
const CHINESE =
  /[，。、：；（）「」的一是不了在有和中为為这這个個上用以到会會时時可要就出对對也能下过過后後文件行数數方法调調返回值第章如果们們来來与與于於式程]/g;
const RIVALS = [
  { name: 'Big5', encoding: 'big5', frequent: CHINESE },
  { name: 'Shift-JIS', encoding: 'shiftjis', frequent: /[、。ぁ-んァ-ヶ]/g },
  { name: 'EUC-JP', encoding: 'eucjp', frequent: /[、。ぁ-んァ-ヶ]/g },
  { name: 'EUC-KR', encoding: 'euckr', frequent: /[이다는의에을를가은하고지한로서기사니수있합됩습일리]/g },
];

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** The lines that are not ASCII, one character a byte. */
function sampleOf(bytes: Buffer): string {
  const lines = bytes.toString('latin1').split('\n');
  return lines
    .filter((line) => /[\x80-\xff]/.test(line))
    .join('\n')
    .slice(0, SAMPLE_BYTES);
}

function frequentShare(sample: string, encoding: string, frequent: RegExp): number {
  const text = iconv().decode(iconv().encode(sample, 'latin1'), encoding);
  // One hit may be chance, so it is not counted.
  return (count(text, frequent) - 1 - count(text, /\uFFFD/g)) / Math.max(1, count(text, /[^\s!-~]/g));
}

/** By the layout of GB2312: rows of punctuation and symbols, then the 3,755 commonest characters. */
function ordinaryShare(sample: string): number {
  const pairs = sample.match(/[\x80-\xff][\s\S]?/g) ?? [];
  return pairs.filter((pair) => /^[\xa1-\xa3\xa9\xb0-\xd7][\xa1-\xfe]$/.test(pair)).length / pairs.length;
}

/** In a Western text, accented letters come one or two at a time, within words. */
const looksWestern = (sample: string) =>
  !/[\x80-\xff]{3}/.test(sample) && /[A-Za-z][\x80-\xff]{1,2}[A-Za-z]/.test(sample);

/** The two differ only in rare characters, so the one that gives the same bytes back is taken. */
function readChinese(bytes: Buffer): Decoded | undefined {
  for (const encoding of ['gb18030', 'gbk']) {
    const whole = iconv().decode(bytes, encoding, { stripBOM: false });
    if (!iconv().encode(whole, encoding).equals(bytes)) continue;
    const bom = whole.startsWith('\uFEFF') ? '\uFEFF' : '';
    const encode = (text: string) => {
      const encoded = iconv().encode(bom + text, encoding);
      if (iconv().decode(encoded, encoding) === text) return encoded;
      throw new InputError('the new text has characters that GBK lacks; save the file as UTF-8');
    };
    return { text: whole.slice(bom.length), encode };
  }
  return undefined;
}

/**
 * Reads bytes that are not Unicode as GBK, or names what they seem to be. Most Big5, Japanese and Korean text is also
 * valid GBK, so validity is not enough: the result must look like Chinese, and more so than under any rival.
 */
export function readLegacy(bytes: Buffer): Reading {
  const sample = sampleOf(bytes);
  const share = frequentShare(sample, 'gb18030', CHINESE);
  const [rival] = RIVALS.map(({ name, encoding, frequent }) => ({
    name,
    share: frequentShare(sample, encoding, frequent),
  }))
    .filter((candidate) => candidate.share > Math.max(share, FREQUENT_SHARE))
    .sort((a, b) => b.share - a.share);
  if (rival) return { refused: rival.name };
  const isChinese = share >= FREQUENT_SHARE || (ordinaryShare(sample) >= ORDINARY_SHARE && !looksWestern(sample));
  if (isChinese) return readChinese(bytes) ?? { refused: 'GBK with bad bytes' };
  return { refused: /[\x80-\xff]{4}/.test(sample) ? 'in a legacy encoding other than GBK' : 'Latin-1 or Windows-1252' };
}
