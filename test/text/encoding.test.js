import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { InputError } from '../../src/model/errors.js';
import { decode, decodeLeniently, encode } from '../../src/text/encoding.js';

const CHINESE = '# 重连\r\n\r\n连接断开后，`retry()` 会等待 5 秒，然后再试一次。\r\n';
const KOREAN = '# 재연결\n';
const bytesOf = (text, encoding, addBOM = false) => iconv.encode(text, encoding, { addBOM });

test.each([
  ['utf8', false, undefined, CHINESE],
  ['utf8', false, undefined, ''],
  ['utf8', true, 'gbk', CHINESE],
  ['utf16le', true, undefined, CHINESE],
  ['utf16be', true, 'gbk', CHINESE],
  ['utf16be', false, 'utf-16be', CHINESE],
  ['gbk', false, 'GB2312', CHINESE],
  ['gb18030', false, 'gb18030', `${CHINESE}🚀`],
  ['euckr', false, 'euc-kr', KOREAN],
  ['shiftjis', false, 'shift_jis', '# 再接続\n'],
  ['latin1', false, 'latin1', 'Größe\n'],
])('%s with BOM %s and the setting %s is read, and saved again byte for byte', async (encoding, bom, setting, text) => {
  const bytes = bytesOf(text, encoding, bom);
  const decoded = decode(bytes, setting);
  expect(decoded.text).toBe(text);
  expect(await encode(decoded)).toEqual(bytes);
});

test.each([
  ['GBK', bytesOf(CHINESE, 'gbk')],
  ['Korean, which is valid GBK too,', bytesOf(KOREAN, 'euckr')],
  ['UTF-16 with no BOM', bytesOf('Plain English.', 'utf16le')],
  ['UTF-16 that is cut short', bytesOf(CHINESE, 'utf16le', true).subarray(0, -1)],
  ['UTF-32', bytesOf('Plain English.', 'utf32le', true)],
  ['a NUL', Buffer.from('a stray \0 byte')],
])('%s is refused with a message that names the setting', (_, bytes) => {
  expect(() => decode(bytes)).toThrow(InputError);
  expect(() => decode(bytes)).toThrow('"encoding" in the config');
});

test('a source file in another encoding keeps its code', () => {
  expect(decodeLeniently(bytesOf('// Größe\nconst size = 1;\n', 'latin1'))).toContain('\nconst size = 1;\n');
});

test('any bytes are refused or come back the same', async () => {
  const survives = async (bytes) => {
    try {
      return Buffer.from(await encode(decode(bytes))).equals(bytes);
    } catch (error) {
      return error instanceof InputError;
    }
  };
  await fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 12 }), survives), { seed: 1, numRuns: 2000 });
});
