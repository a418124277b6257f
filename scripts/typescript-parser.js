// Cuts TypeScript's parser out of its compiler. The whole takes half a second to load, and few runs need its checker.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const ADAPTER = 'src/source/languages/typescript';
/** The compiler is one file, in which a comment opens each of its sources. These hold the parser and its nodes' methods. */
const KEPT = /^\/\/ src\/(?:compiler\/(?!sys|transformers\/)|services\/(?:types|utilities|services)\.ts)/;

function namesUsed() {
  const files = readdirSync(ADAPTER, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const texts = files.map((name) => readFileSync(join(ADAPTER, name), 'utf8'));
  return new Set(texts.flatMap((text) => (text.includes('/parser.js') && text.match(/(?<=\bts\.)\w+/g)) || []));
}

/** A module that exports, as `ts`, what the adapter uses. The bundler then drops whatever that does not reach. */
function parserModule() {
  const morph = createRequire(import.meta.url).resolve('ts-morph');
  const compiler = readFileSync(createRequire(morph).resolve('@ts-morph/common/dist/typescript.js'), 'utf8');
  const [opening, ...sources] = compiler.split(/^(?=\/\/ src\/)/m);
  const [licence, helpers] = opening.split(/^var ts = .*/m);
  const kept = sources.filter((source) => KEPT.test(source)).join('');
  const declared = new Set(kept.match(/(?<=^(?:var|function) )\w+/gm));
  const exported = [...namesUsed()].filter((name) => declared.has(name));
  return `${licence}${helpers}var sys;\n${kept}export const ts = { ${exported.join(', ')} };`;
}

export const typescriptParser = {
  name: 'typescript-parser',
  setup: (build) => build.onLoad({ filter: /languages.typescript.parser\.ts$/ }, () => ({ contents: parserModule() })),
};
