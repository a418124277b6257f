import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/model/errors.js';
import { decode, decodeLeniently } from '../../src/text/encoding.js';

const CHINESE = '# 重连\r\n\r\n连接断开后，`retry()` 会等待 5 秒，然后再试一次。\r\n';
const TRADITIONAL = '# 重新連線\n\n連線中斷之後，這個函式會等待五秒，然後再試一次。\n';
const JAPANESE = '# 再接続\n\n接続が切れると、この関数は五秒待ってからもう一度試します。\n';
const KOREAN = '# 재연결\n\n연결이 끊어지면 이 함수는 오 초를 기다린 다음 다시 시도합니다.\n';
const bytesOf = (text, encoding, addBOM = false) => iconv.encode(text, encoding, { addBOM });

describe('what is read, and saved again byte for byte', () => {
  test.each([
    ['utf8', false, CHINESE],
    ['utf8', true, CHINESE],
    ['utf8', false, ''],
    ['utf16le', true, CHINESE],
    ['utf16be', true, CHINESE],
    ['utf16le', false, CHINESE],
    ['utf16be', false, CHINESE],
    ['utf16le', false, 'Plain English.'],
    ['utf16be', false, '一一一，一一。\n'],
    ['utf16le', true, ''],
    ['gbk', false, CHINESE],
    ['gbk', false, TRADITIONAL],
    ['gbk', false, '{ "docs": ["教材"] }'],
    ['gbk', false, `${CHINESE}五 €`],
    ['gb18030', false, `${CHINESE}🚀`],
  ])('%s, BOM %s: %j', (encoding, bom, text) => {
    const bytes = bytesOf(text, encoding, bom);
    const decoded = decode(bytes);
    expect(decoded.text).toBe(text);
    expect(Buffer.from(decoded.encode(text))).toEqual(bytes);
    expect(Buffer.from(decoded.encode(`${text}改`))).toEqual(bytesOf(`${text}改`, encoding, bom));
  });
});

test.each([
  ['Big5', bytesOf(TRADITIONAL, 'big5')],
  ['Shift-JIS', bytesOf(JAPANESE, 'shiftjis')],
  ['EUC-JP', bytesOf(JAPANESE, 'eucjp')],
  ['EUC-KR', bytesOf(KOREAN, 'euckr')],
  ['ISO-2022-JP', Buffer.from('\x1b$B$3$s\x1b(B\n')],
  ['Latin-1', bytesOf('Größe der Warteschlange, déjà vu.\n', 'latin1')],
  ['Latin-1', bytesOf('CONFIGURAÇÃO\n', 'latin1')],
  ['Windows-1252', bytesOf('It’s “done” – really.\n', 'win1252')],
  ['a legacy encoding', bytesOf('Функция ждёт пять секунд и пробует снова.\n', 'win1251')],
  ['UTF-32', bytesOf(CHINESE, 'utf32le', true)],
  ['UTF-16 that is cut short', bytesOf(CHINESE, 'utf16le', true).subarray(0, -1)],
  ['UTF-8 with a bad byte at line 4', Buffer.concat([Buffer.from(CHINESE), Buffer.from([0xe4, 0xb8, 0x0a])])],
  ['a NUL byte at line 1', Buffer.from('a stray \0 byte')],
  ['binary', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
])('%s is refused by name', (name, bytes) => {
  expect(() => decode(bytes)).toThrow(InputError);
  expect(() => decode(bytes)).toThrow(name);
});

test('a source file in a refused encoding keeps its code', () => {
  expect(decodeLeniently(bytesOf('// Größe\nconst size = 1;\n', 'latin1'))).toContain('\nconst size = 1;\n');
  expect(decodeLeniently(bytesOf(CHINESE, 'gbk'))).toBe(CHINESE);
});

test('any bytes are refused or come back the same', () => {
  const survives = (bytes) => {
    try {
      const { text, encode } = decode(bytes);
      return Buffer.from(encode(text)).equals(bytes);
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 12 }), survives), { seed: 1, numRuns: 2000 });
});
