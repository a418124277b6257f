import type { Node } from 'web-tree-sitter';
import { type FileCommands, kebabCase } from '../../../model/facts/commands.js';
import { allMatches } from '../../../model/matches.js';
import { field, fieldText } from '../tree-sitter/facts.js';
import { childrenOf, linesOf } from '../tree-sitter/syntax.js';
import { attributesOf } from './attributes.js';

const clapAttributes = (node: Node): string =>
  attributesOf(node)
    .filter((text) => /^#\[(?:arg|clap|command|structopt|derive)\b/.test(text))
    .join('\n');

const valuesOf = (attributes: string, key: RegExp): string[] =>
  allMatches(attributes, key).flatMap(([, written = '']) => written.match(/(?<=")[\w-]+(?=")/g) ?? []);

const ALIASES = /\b(?:visible_)?alias(?:es)?\s*[=(]\s*(&?\[[^\]]*\]|"[^"]*")/g;
const PASSES_ON = /\btrailing_var_arg\b|\bignore_errors\b/;
const lastName = (type: string | undefined): string => /(\w+)\W*$/.exec(type ?? '')?.[1] ?? '';

/** Reads the commands and flags that clap derives, and the flags of its builder. */
export function readCommands(root: Node): FileCommands {
  const facts = { commands: [], flags: [], sharedTypes: [], openTypes: [] } as Required<Omit<FileCommands, 'computed'>>;

  function addFields(body: Node | undefined, owner: { command?: number; flagType?: string }): void {
    for (const node of childrenOf(body).filter(({ type }) => type === 'field_declaration')) {
      const attributes = clapAttributes(node);
      if (/\bflatten\b/.test(attributes)) facts.sharedTypes.push(lastName(fieldText(node, 'type')));
      if (!/[(,]\s*(?:long|short)\s*[,=()]/.test(attributes)) continue;
      const [name = kebabCase((fieldText(node, 'name') ?? '').replace(/^r#/, ''))] = valuesOf(
        attributes,
        /\blong\s*[=(]\s*("[^"]*")/g,
      );
      const about = {
        line: linesOf(node).line,
        hidden: /\bhide = true/.test(attributes),
        ...(/\bglobal\b/.test(attributes) ? {} : owner),
      };
      const long = /\blong\s*[,=()]/.test(attributes) ? [name, ...valuesOf(attributes, ALIASES)] : [];
      const short = /[(,]\s*short\b(?:\s*[=(]\s*'(\w)')?/.exec(attributes);
      const names = [
        ...long.map((each) => `--${each}`),
        ...(short ? [`-${short[1] ?? fieldText(node, 'name')?.[0]}`] : []),
      ];
      facts.flags.push({ names, ...about });
    }
  }

  for (const node of root.descendantsOfType(['struct_item', 'enum_item'])) {
    if (!/\b(?:Parser|Args|Subcommand|StructOpt)\b/.test(clapAttributes(node))) continue;
    const body = field(node, 'body');
    addFields(body, { flagType: fieldText(node, 'name') });
    if (node.type === 'struct_item' && PASSES_ON.test(clapAttributes(node) + node.text))
      facts.openTypes.push(fieldText(node, 'name') ?? '');
    for (const variant of childrenOf(body).filter(({ type }) => type === 'enum_variant')) {
      const attributes = clapAttributes(variant);
      const [name = kebabCase(fieldText(variant, 'name') ?? '')] = valuesOf(attributes, /\bname\s*=\s*("[^"]*")/g);
      const held = field(variant, 'body');
      const flagType = held?.type === 'ordered_field_declaration_list' ? lastName(held.text) : undefined;
      const command =
        facts.commands.push({
          names: [name, ...valuesOf(attributes, ALIASES)],
          line: linesOf(variant).line,
          flagType,
          open: PASSES_ON.test(attributes + held?.text),
        }) - 1;
      addFields(held, { command });
    }
  }
  for (const [index, line] of root.text.split('\n').entries()) {
    for (const name of valuesOf(line, /\.long\(("[^"]*")/g))
      facts.flags.push({ names: [`--${name}`], line: linesOf(root).line + index });
  }
  return facts;
}
