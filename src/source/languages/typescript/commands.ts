import { type FileCommands, flagsIn, kebabCase, takesArguments } from '../../../model/facts/commands.js';
import { remembered } from '../../../model/memo.js';
import { nameOf, unwrapped } from './details.js';
import { ts } from './parser.js';

const ADDS_FLAG = /^(?:option|requiredOption|options)$/;
const LONGEST_CHAIN = 400;

const methodOf = (node: ts.Node): string | undefined =>
  ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression) ? node.expression.name.text : undefined;
const receiverOf = (call: ts.Node): ts.Node =>
  ((call as ts.CallExpression).expression as ts.PropertyAccessExpression).expression;
const argumentsOf = (node: ts.Node): readonly ts.Node[] => (ts.isCallOrNewExpression(node) && node.arguments) || [];
const makes = (node: ts.Node, type: string): boolean =>
  ts.isNewExpression(node) && node.expression.getText().split('.').at(-1) === type;

function stringsIn(node: ts.Node | undefined): string[] {
  if (node && ts.isArrayLiteralExpression(node)) return node.elements.flatMap(stringsIn);
  return node && ts.isStringLiteralLike(node) ? [node.text] : [];
}

function propertyOf(node: ts.Node | undefined, name: string): ts.Node | undefined {
  const found =
    node && ts.isObjectLiteralExpression(node) && node.properties.find((each) => nameOf(each.name) === name);
  return found && ts.isPropertyAssignment(found) ? found.initializer : undefined;
}

/** The value of the nearest variable of this name. Nothing for a parameter, which could be any command. */
function initialiserOf(name: ts.Identifier): ts.Node | undefined {
  for (let scope: ts.Node | undefined = name.parent; scope; scope = scope.parent) {
    if (ts.isFunctionLike(scope) && scope.parameters.some((each) => nameOf(each.name) === name.text)) return undefined;
    const statements =
      ts.isBlock(scope) || ts.isSourceFile(scope) ? scope.statements.filter(ts.isVariableStatement) : [];
    const found = statements
      .flatMap((each) => [...each.declarationList.declarations])
      .find((each) => nameOf(each.name) === name.text);
    if (found) return found.initializer;
  }
  return undefined;
}

/** Commander's `command('run')` gives the new command. With a description after the name, it gives the old one. */
const startsCommand = (node: ts.Node): boolean =>
  makes(node, 'Command') ||
  (methodOf(node) === 'command' && !stringsIn(argumentsOf(node)[1]).length && argumentsOf(node).length < 3);

/** Where the command is made that a chain of calls adds to. For yargs it is the call or the module around a builder. */
function commandOf(start: ts.Node): ts.Node | undefined {
  let node: ts.Node | undefined = start;
  for (let steps = 0; node && steps < LONGEST_CHAIN; steps++) {
    node = unwrapped(node);
    if (startsCommand(node)) return node;
    if (methodOf(node)) node = receiverOf(node);
    else node = ts.isIdentifier(node) ? initialiserOf(node) : undefined;
  }
  return ts.findAncestor(start, (each) => {
    if (propertyOf(each, 'command')) return true;
    return (
      methodOf(each) === 'command' && argumentsOf(each).some(({ pos, end }) => pos <= start.pos && start.end <= end)
    );
  });
}

/** Reads commander's and yargs's commands and flags. */
export function readCommands(file: ts.SourceFile): FileCommands {
  const facts: FileCommands = { commands: [], flags: [] };
  const indexes = new Map<ts.Node, number | undefined>();
  const lineOf = (node: ts.Node) => file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1;

  const indexOf = (node: ts.Node | undefined) =>
    node &&
    remembered(indexes, node, () => {
      const written = propertyOf(node, 'command') ?? argumentsOf(node)[0];
      const names = [...stringsIn(written), ...stringsIn(propertyOf(node, 'aliases'))].map(
        (each) => each.split(' ')[0] ?? '',
      );
      // The default command's flags are the program's.
      const isDefault =
        names.some((each) => each === '$0' || each === '*') || propertyOf(argumentsOf(node)[1], 'isDefault');
      return written && names.length > 0 && !isDefault
        ? facts.commands.push({ names, line: lineOf(written), open: stringsIn(written).some(takesArguments) }) - 1
        : undefined;
    });

  function addFlag(
    written: ts.Node,
    text: string,
    settings: ts.Node | undefined,
    command: ts.Node | undefined,
    hidden?: boolean,
  ): void {
    const bare = [text, ...stringsIn(propertyOf(settings, 'alias'))].filter((each) => /^[A-Za-z][\w-]*$/.test(each));
    const spelt = bare.flatMap((each) => (each.length > 1 ? [`--${kebabCase(each)}`, `--${each}`] : `-${each}`));
    const names = new Set([...flagsIn(text), ...spelt]);
    const isHidden = hidden || propertyOf(settings, 'hidden')?.kind === ts.SyntaxKind.TrueKeyword;
    if (names.size > 0)
      facts.flags.push({ names: [...names], line: lineOf(written), command: indexOf(command), hidden: isHidden });
  }

  function addFlags([first, second]: readonly ts.Node[], command: ts.Node | undefined, hidden?: boolean): void {
    for (const text of stringsIn(first)) addFlag(first as ts.Node, text, second, command, hidden);
    for (const each of first && ts.isObjectLiteralExpression(first) ? first.properties : []) {
      const name = nameOf(each.name);
      // A spread, like a computed key, adds flags that are named elsewhere.
      if (name === undefined) facts.computed = true;
      else addFlag(each, name, ts.isPropertyAssignment(each) ? each.initializer : undefined, command);
    }
  }

  function visit(node: ts.Node): void {
    const method = methodOf(node) ?? '';
    const builder = propertyOf(node, 'builder') ?? (method === 'command' ? argumentsOf(node)[2] : undefined);
    if (method === 'command' || makes(node, 'Command') || builder) indexOf(node);
    if (builder) addFlags([(ts.isIdentifier(builder) && initialiserOf(builder)) || builder], node);
    if (ADDS_FLAG.test(method)) {
      const [first] = argumentsOf(node);
      if (first && stringsIn(first).length === 0 && !ts.isObjectLiteralExpression(first)) facts.computed = true;
      addFlags(argumentsOf(node), commandOf(receiverOf(node)));
    }
    if (makes(node, 'Option')) {
      const adding = ts.findAncestor(node, (each) =>
        ts.isFunctionLike(each) ? 'quit' : methodOf(each) === 'addOption',
      );
      addFlags(
        argumentsOf(node),
        adding && commandOf(receiverOf(adding)),
        argumentsOf(adding ?? node)[0]
          ?.getText()
          .includes('.hideHelp('),
      );
    }
    const command =
      /^(?:alias|aliases|allowUnknownOption|passThroughOptions)$/.test(method) &&
      facts.commands[indexOf(commandOf(receiverOf(node))) ?? -1];
    if (command && method.startsWith('alias')) command.names.push(...stringsIn(argumentsOf(node)[0]));
    else if (command) command.open = true;
    ts.forEachChild(node, visit);
  }
  visit(file);
  return facts;
}
