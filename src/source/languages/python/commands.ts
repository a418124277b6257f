import type { Node } from 'web-tree-sitter';
import { type FileCommands, flagsIn, kebabCase } from '../../../model/facts/commands.js';
import { field, fieldText } from '../tree-sitter/facts.js';
import { childrenOf, linesOf } from '../tree-sitter/syntax.js';

const TAKES_ANY = /ignore_unknown_options|REMAINDER/;
/** A command with a class of its own, or with settings that are written elsewhere, may parse in any way. */
const PARSES_ELSEWHERE = /\bcls=|\bcontext_settings=(?!\{|dict\()|\*\*\w/;
const HIDDEN = /\bhidden=True|\bSUPPRESS\b/;

/** `parser.add_argument` as `['parser', 'add_argument']`. */
function calleeOf(call: Node | undefined): [receiver: string, name: string] {
  const callee = call?.type === 'call' ? field(call, 'function') : call;
  if (callee?.type !== 'attribute') return ['', callee?.text ?? ''];
  return [fieldText(callee, 'object') ?? '', fieldText(callee, 'attribute') ?? ''];
}

const argumentsOf = (call: Node | undefined): Node[] => childrenOf(call && field(call, 'arguments'));
const stringsIn = (nodes: readonly Node[]): string[] =>
  nodes.flatMap((each) => (each.type === 'string' ? (each.namedChild(1)?.text ?? []) : []));
const keyword = (call: Node | undefined, name: string): Node[] =>
  argumentsOf(call).flatMap(
    (each) => (each.type === 'keyword_argument' && fieldText(each, 'name') === name && field(each, 'value')) || [],
  );

/** Whether the name that a call gives to a flag is anything but a plain string. */
const isComputed = (call: Node): boolean => !/^['"]/.test(argumentsOf(call)[0]?.text ?? '');

class Reader {
  readonly facts: FileCommands = { commands: [], flags: [] };
  /** The command that each of argparse's parsers or groups stands for. */
  private readonly parsers = new Map<string, number | undefined>();
  /** The calls that a command has already read as its own. */
  private readonly read = new Set<number>();

  private readonly hidden = new Set<number | undefined>();

  private readonly subparsers = new Set<string>();

  constructor(private readonly leavesRest: boolean) {}

  private addFlags(node: Node, names: string[], command?: number): void {
    const hidden = HIDDEN.test(node.text) || this.hidden.has(command);
    if (names.length > 0) this.facts.flags.push({ names, line: linesOf(node).line, command, hidden });
    this.read.add(node.id);
  }

  call(node: Node): void {
    const [receiver, name] = calleeOf(node);
    const given = stringsIn(argumentsOf(node));
    const target = node.parent?.type === 'assignment' ? fieldText(node.parent, 'left') : undefined;
    const owner = node.parent && /^[\w.]+$/.test(receiver) ? this.parsers.get(receiver) : undefined;
    let made: number | undefined;
    if (name === 'add_parser' && given[0]) {
      const names = [given[0], ...stringsIn(keyword(node, 'aliases').flatMap(childrenOf))];
      made = this.facts.commands.push({ names, line: linesOf(node).line, open: this.leavesRest }) - 1;
    } else if (name === 'add_typer') {
      // A group may hand its flags to a default command.
      const names = stringsIn(keyword(node, 'name'));
      if (names.length > 0) this.facts.commands.push({ names, line: linesOf(node).line, open: true });
    } else if (/^add_\w+_group$/.test(name)) made = owner;
    else if (/^(?:add_argument|option|Option)$/.test(name) && !this.read.has(node.id)) {
      this.addFlags(node, given.flatMap(flagsIn), owner);
      if (name !== 'Option' && isComputed(node)) this.facts.computed = true;
      const command = this.facts.commands[owner ?? -1];
      if (command && TAKES_ANY.test(node.text)) command.open = true;
    }
    if (target) this.parsers.set(target, made);
    if (target && name === 'add_subparsers' && this.leavesRest) this.subparsers.add(target);
    // The commands that other files add to such a parser take any flag too.
    if (this.subparsers.size > 0 && argumentsOf(node).some(({ text }) => this.subparsers.has(text)))
      this.facts.computed = true;
  }

  /** A function that click or Typer makes a command. A callback's flags are its program's. */
  decorated(node: Node, isTyper: boolean): void {
    const definition = field(node, 'definition');
    const decorators = childrenOf(node).flatMap((each) => (each.type === 'decorator' ? childrenOf(each) : []));
    const making = decorators.find((each) => /^(?:command|group|callback)$/.test(calleeOf(each)[1]));
    if (!definition || !making) return;
    const [name = kebabCase(fieldText(definition, 'name') ?? '')] = stringsIn([
      ...argumentsOf(making),
      ...keyword(making, 'name'),
    ]);
    const isCommand = calleeOf(making)[1] === 'command';
    const open = !isCommand || TAKES_ANY.test(making.text) || PARSES_ELSEWHERE.test(making.text);
    const fact = { names: [name], line: linesOf(making).line, open };
    const index = calleeOf(making)[1] === 'callback' ? -1 : this.facts.commands.push(fact) - 1;
    const command = isCommand ? index : undefined;
    if (isCommand && HIDDEN.test(making.text)) this.hidden.add(command);
    for (const each of decorators) {
      if (calleeOf(each)[1] === 'option' && !isComputed(each))
        this.addFlags(each, stringsIn(argumentsOf(each)).flatMap(flagsIn), command);
    }
    for (const parameter of isTyper ? childrenOf(field(definition, 'parameters')) : [])
      this.parameter(parameter, command);
  }

  private parameter(node: Node, command: number | undefined): void {
    const option = node.descendantsOfType('call').find((each) => calleeOf(each)[1] === 'Option');
    // A helper or an alias such as `PortOption` has named the flag where it was made, unless it leaves that to Typer.
    const isMadeElsewhere = field(node, 'value')?.type === 'call' || /\wOption\b/.test(node.text);
    if (!option && isMadeElsewhere && !/\bArgument\(/.test(node.text)) this.facts.computed = true;
    if (!option && (!field(node, 'value') || isMadeElsewhere || /\bArgument\(/.test(node.text))) return;
    const written = stringsIn(argumentsOf(option)).flatMap(flagsIn);
    this.addFlags(
      option ?? node,
      written.some((each) => each.startsWith('--'))
        ? written
        : [`--${kebabCase(/^\w+/.exec(node.text)?.[0] ?? '')}`, ...written],
      command,
    );
  }
}

/** Reads the commands and flags of argparse, click and Typer. */
export function readCommands(root: Node): FileCommands {
  const { text } = root;
  const reader = new Reader(text.includes('parse_known_args'));
  const isTyper = /\btyper\b/.test(text);
  for (const node of root.descendantsOfType(['call', 'decorated_definition'])) {
    if (node.type === 'call') reader.call(node);
    else reader.decorated(node, isTyper);
  }
  return reader.facts;
}
