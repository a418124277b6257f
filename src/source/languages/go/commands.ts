import type { Node } from 'web-tree-sitter';
import { type FileCommands, takesArguments } from '../../../model/facts/commands.js';
import { allMatches } from '../../../model/matches.js';
import { field, fieldText } from '../tree-sitter/facts.js';
import { childrenOf, linesOf } from '../tree-sitter/syntax.js';

const ADDS_FLAG =
  /^(?<set>.*[Ff]lag.*|fs|f)\.(?:(?:Bool|String|U?[Ii]nt\d*|Float\d+|Duration|Count|IP)(?:Slice|Array|ToString)?(?:Var)?|Var)P?$/s;

const HIDES_FLAG = /\.MarkHidden\("([\w.-]+)"/g;

/** A variable's name with the function that it is local to, as each function has its own `cmd`. */
function scoped(name: string, node: Node): string {
  let top = node;
  while (top.parent?.parent) top = top.parent;
  return /_declaration$/.test(top.type) && top.type !== 'var_declaration' ? `${name} ${top.startIndex}` : name;
}

/** Reads the commands of Cobra, and the flags of pflag and the standard library. */
export function readCommands(root: Node): FileCommands {
  const facts: FileCommands = { commands: [], flags: [] };
  const variables = new Map<string, number>();
  for (const node of root.descendantsOfType(['composite_literal', 'call_expression'])) {
    const { line } = linesOf(node);
    if (fieldText(node, 'type') === 'cobra.Command') {
      const [, name, usage = ''] = /\bUse:\s*["`]([\w-]+)([^"`]*)/.exec(node.text) ?? [];
      const aliases = /\bAliases:\s*\[\]string\{([^}]*)/.exec(node.text)?.[1]?.match(/[\w-]+/g) ?? [];
      const variable = scoped(/^\w+/.exec(node.parent?.parent?.parent?.text ?? '')?.[0] ?? '', node);
      const open = takesArguments(usage) || /\bDisableFlagParsing:\s*true|\bUnknownFlags:\s*true/.test(node.text);
      if (name) variables.set(variable, facts.commands.push({ names: [name, ...aliases], line, open }) - 1);
      else variables.delete(variable);
    }
    // A long call is broken after a dot.
    const callee = fieldText(node, 'function')?.replace(/\.\s+/g, '.') ?? '';
    const set = ADDS_FLAG.exec(callee)?.groups?.set;
    // A command whose flags may not be interspersed passes on all that follows its first argument.
    const passer = node.text.endsWith('(false)') && /^(\w+)\.Flags\(\)\.SetInterspersed$/.exec(callee)?.[1];
    const passing = passer && facts.commands[variables.get(scoped(passer, node)) ?? variables.get(passer) ?? -1];
    if (passing) passing.open = true;
    const name =
      set &&
      childrenOf(field(node, 'arguments'))
        .slice(0, 2)
        .find(({ text }) => /^"[\w.-]+"$/.test(text));
    if (set && !name) facts.computed = true;
    const short = name && callee.endsWith('P') && /^"(\w)"$/.exec(name.nextNamedSibling?.text ?? '')?.[1];
    const owner = set?.replace(/\.Flags\(\)$/, '') ?? '';
    if (name)
      facts.flags.push({
        names: [`--${name.text.slice(1, -1)}`, ...(short ? [`-${short}`] : [])],
        line,
        command: variables.get(scoped(owner, node)) ?? variables.get(owner),
      });
  }
  const hidden = allMatches(root.text, HIDES_FLAG).map(([, name]) => `--${name}`);
  return {
    ...facts,
    flags: facts.flags.map((flag) => (hidden.includes(flag.names[0] ?? '') ? { ...flag, hidden: true } : flag)),
  };
}
