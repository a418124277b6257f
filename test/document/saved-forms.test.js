import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decode } from '../../src/text/encoding.js';
import { meaningOf, parse } from './support.js';

const FRONT_MATTER = '---\ncommit: abc\n---\n';
const BODY = `# 重连

连接断开后，\`retry()\` 会等待
**5 秒**，见 [源码][src]。

1. 第一步
    - *细节*
2. 第二步

| 键 | 默认值 |
| --- | --- |
| \`delay\` | 5 |

\`\`\`ts title="src/a.ts"
if (closed) {

  retry();
}
\`\`\`

\`\`\`mermaid
flowchart TD
%% 注释
A["断开"] -. 等待 五秒 .-> B{重试}
\`\`\`

[src]: https://example.com/a.ts
`;
const CLEAN = FRONT_MATTER + BODY;
const saved = (encoding, addBOM) =>
  decode(iconv.encode(CLEAN, encoding, { addBOM }), addBOM ? undefined : encoding).text;
const fences = (prefix) => CLEAN.replace(/^```\w[\s\S]*?^```$/gm, (fence) => fence.replace(/^/gm, prefix));

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['no last newline', CLEAN.trimEnd()],
  ['spaces at line ends', CLEAN.replace(/^[^ ir}A%f\n].*/gm, '$& ')],
  ['tabs', CLEAN.replace('    -', '\t-').replaceAll('. 第', '.\t第').replace('# 重', '#\t重')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['tilde fences', CLEAN.replaceAll('```', '~~~')],
  ['indented fences', fences('  ')],
  ['quoted fences', fences('> ')],
  ['all quoted', FRONT_MATTER + BODY.replace(/^/gm, '> ')],
  ['all quoted, with CRLF', (FRONT_MATTER + BODY.replace(/^/gm, '> ')).replaceAll('\n', '\r\n')],
  ['all in an admonition', `${FRONT_MATTER}!!! note\n\n${BODY.replace(/^/gm, '    ')}`],
  ['all in an admonition, by tabs', `${FRONT_MATTER}!!! note\n\n${BODY.replace(/^/gm, '\t')}`],
  ['a BOM', saved('utf8', true)],
  ['UTF-16', saved('utf16le', true)],
  ['UTF-16 with no BOM', saved('utf-16be', false)],
  ['GBK', saved('gbk', false)],
])('%s gives the same document as the clean file', async (_, text) => {
  const clean = meaningOf(await parse(CLEAN));
  expect(clean.blocks).toHaveLength(11);
  expect(meaningOf(await parse(text))).toEqual(clean);
});
