// What only parses takes `ts` from here. The build puts the parser alone in its place: see scripts/typescript-parser.js.
export { ts } from 'ts-morph';
