import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Snapshot } from '../../../../model/source.js';
import type { Example, ExampleSettings, Use } from '../../../../model/usage.js';
import { namedIn } from '../../../links/located.js';
import { field } from '../../tree-sitter/facts.js';
import { parserOf } from '../../tree-sitter/parser.js';
import { childrenOf } from '../../tree-sitter/syntax.js';
import { lineageOf, methodsNamed } from './classes.js';
import { type Binding, bindingIn, type Module, moduleNamed } from './modules.js';
import { type Keyword, Requests, type Word } from './requests.js';
import { resultOf, type Value, valueOfBinding, valueOfType } from './values.js';

type Scope = Map<string, Value | undefined>;

const ASKS_NOTHING = /^(?:comment|integer|float|true|false|none|ellipsis|pass_statement|string_\w+)$/;
const STANDS_FOR_MORE = /_splat$|^(?:ellipsis|comment)$/;
const COMPREHENSION = /_comprehension$|^generator_expression$/;
/** After these, a variable may be of a narrower type than it is declared to be. */
const NARROWS = /^(?:isinstance|hasattr|type|is_\w+)$/;

const wordOf = ({ text, startIndex, endIndex }: Node): Word => ({ name: text, from: startIndex, to: endIndex });
const namesIn = (node: Node | undefined): string[] =>
  node?.descendantsOfType('identifier').map(({ text }) => text) ?? [];

const stringOf = (node: Node | undefined): Word[] =>
  node?.type === 'string' && node.namedChild(1)?.type === 'string_content' && node.namedChildCount === 3
    ? [wordOf(node.namedChild(1) as Node)]
    : [];

function withValue(word: Word, value: Node | undefined): Keyword {
  const pairs = value?.type === 'dictionary' ? childrenOf(value) : [];
  const keys = pairs.flatMap((pair) => stringOf(field(pair, 'key')).map((key) => withValue(key, field(pair, 'value'))));
  return { ...word, keys, strings: (value?.type === 'list' ? childrenOf(value) : [value]).flatMap(stringOf) };
}

function keywordOf(argument: Node): Keyword[] {
  const [name, value] = [field(argument, 'name'), field(argument, 'value')];
  // In a listing of parameters, `size: int = 3` parses as an error and then the keyword `int`.
  if (argument.type !== 'keyword_argument' || !name || argument.previousSibling?.hasError) return [];
  return [withValue(wordOf(name), value)];
}

/** Walks the examples of one page in order, with the variables that each leaves to the next. */
class Walk {
  readonly requests: Requests;
  scope: Scope = new Map();
  /** The modules in which a name that nothing binds is looked for. */
  private readonly usual = new Map<string, Module>();
  /** Attributes that the page sets itself, and expressions that it narrows. */
  private readonly unknowable = new Set<string>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly settings: Pick<ExampleSettings, 'isOutside'>,
    /** The module that the code is quoted from, whose names it uses with no import. */
    private readonly home?: Module,
  ) {
    this.requests = new Requests(snapshot);
  }

  async visit(node: Node | undefined): Promise<Value | undefined> {
    if (!node) return undefined;
    const { type } = node;
    if (ASKS_NOTHING.test(type)) return undefined;
    switch (type) {
      case 'string':
        if (/^r?f/i.test(node.text)) await this.all(childrenOf(node));
        return undefined;
      case 'identifier':
        return this.variable(node.text);
      case 'attribute':
        return this.attribute(node);
      case 'call':
        return this.call(node);
      case 'parenthesized_expression':
        return this.visit(childrenOf(node)[0]);
      case 'await':
        return this.inner(await this.visit(childrenOf(node)[0]));
      case 'subscript':
        return this.subscript(node);
      case 'keyword_argument':
        return this.visit(field(node, 'value'));
      default:
        await this.statement(node, type);
        return undefined;
    }
  }

  private async statement(node: Node, type: string): Promise<unknown> {
    switch (type) {
      case 'import_from_statement':
        return this.importFrom(node);
      case 'import_statement':
        return this.importModules(node);
      case 'assignment':
      case 'named_expression':
        return this.assignment(node);
      case 'as_pattern':
        return this.bind(field(node, 'alias'), await this.entered(node));
      case 'for_statement':
      case 'for_in_clause':
        this.bind(field(node, 'left'), this.inner(await this.visit(field(node, 'right'))));
        return this.visit(field(node, 'body'));
      case 'ERROR':
        // A line that is not Python, such as a row of timings, only looks like a call.
        return this.all(childrenOf(node).filter((each) => each.type !== 'call' && each.type !== 'attribute'));
      case 'match_statement':
        this.narrow(field(node, 'subject'));
        return this.all(childrenOf(node));
      case 'case_pattern':
        return this.bind(
          node.descendantsOfType('identifier').findLast(({ text }) => /^[a-z]/.test(text)),
          undefined,
        );
      case 'function_definition':
      case 'class_definition':
      case 'lambda':
        this.bind(field(node, 'name'), undefined);
        return this.apart(() => this.definition(node));
      default: {
        const parts = childrenOf(node);
        if (!COMPREHENSION.test(type)) return this.all(parts);
        return this.apart(() => this.all([...parts.slice(1), ...parts.slice(0, 1)]));
      }
    }
  }

  /** What a piece of code asks of the source. */
  async read(text: string): Promise<Use[]> {
    const tree = (await parserOf('python')).parse(`${withoutPrompts(text)}\n`);
    this.requests.uses = [];
    try {
      await this.visit(tree?.rootNode);
    } finally {
      tree?.delete();
    }
    return this.requests.uses;
  }

  private async all(nodes: readonly Node[]): Promise<void> {
    for (const node of nodes) await this.visit(node);
  }

  private async apart(visit: () => Promise<void>): Promise<void> {
    const outer = this.scope;
    this.scope = new Map(outer);
    await visit();
    this.scope = outer;
  }

  private async definition(node: Node): Promise<void> {
    for (const parameter of childrenOf(field(node, 'parameters'))) {
      const value = parameter.text === 'self' ? this.selfIn(node) : this.declared(field(parameter, 'type'));
      this.scope.set(namesIn(parameter)[0] ?? '', await value);
    }
    await this.all([field(node, 'superclasses') ?? [], field(node, 'body') ?? []].flat());
  }

  /** In a quoted method: the class that it is shown in, or else the only one of the file that has it. */
  private async selfIn(method: Node): Promise<Value | undefined> {
    if (!this.home) return undefined;
    let around = method.parent;
    while (around && around.type !== 'class_definition') around = around.parent;
    const namesakes = around ? [] : await namedIn(this.snapshot, this.home.path, field(method, 'name')?.text ?? '');
    const name = around ? field(around, 'name')?.text : namesakes.length === 1 && namesakes[0]?.owners[0];
    const value = name ? await this.ofHome(name) : undefined;
    return value?.is === 'class' ? { is: 'instance', types: [value.type] } : undefined;
  }

  private async ofHome(name: string): Promise<Value | undefined> {
    return this.home && valueOfBinding(this.snapshot, await bindingIn(this.snapshot, this.home, name));
  }

  private declared(type: Node | undefined): Promise<Value | undefined> {
    return valueOfType(this.snapshot, type?.text, async ([first = '', second]): Promise<Binding> => {
      const value = this.scope.has(first) ? this.scope.get(first) : await this.ofHome(first);
      if (value?.is === 'module' && second) return bindingIn(this.snapshot, value.module, second);
      return value?.is === 'class' && !second ? { declarations: [value.type] } : undefined;
    });
  }

  private bind(target: Node | undefined, value: Value | undefined): void {
    const inner = target?.type === 'as_pattern_target' ? childrenOf(target)[0] : target;
    if (inner?.type === 'attribute') this.unknowable.add(field(inner, 'attribute')?.text ?? '');
    else if (inner?.type === 'identifier') this.scope.set(inner.text, value);
    else if (inner?.type !== 'subscript') for (const name of namesIn(inner)) this.scope.set(name, undefined);
  }

  private narrow(node: Node | undefined): void {
    if (node?.type === 'identifier') this.scope.set(node.text, undefined);
    else if (node) this.unknowable.add(node.text);
  }

  private async assignment(node: Node): Promise<void> {
    const value = await this.visit(field(node, 'right') ?? field(node, 'value'));
    const target = field(node, 'left') ?? field(node, 'name');
    if (target?.type === 'subscript') await this.visit(target);
    this.bind(target, value ?? (await this.declared(field(node, 'type'))));
  }

  private async variable(name: string): Promise<Value | undefined> {
    if (this.scope.has(name)) return this.scope.get(name);
    if (this.home) return this.ofHome(name);
    for (const module of /^[A-Z]/.test(name) ? this.usual.values() : []) {
      const value = await valueOfBinding(this.snapshot, await bindingIn(this.snapshot, module, name));
      if (value) return { ...value, carried: true };
    }
    return undefined;
  }

  private async attribute(node: Node): Promise<Value | undefined> {
    const owner = await this.visit(field(node, 'object'));
    const name = field(node, 'attribute');
    if (!name || node.hasError || this.unknowable.has(name.text)) return undefined;
    const value = await this.requests.member(owner, wordOf(name));
    return this.unknowable.has(node.text) ? undefined : value;
  }

  private async subscript(node: Node): Promise<Value | undefined> {
    const value = await this.visit(field(node, 'value'));
    await this.all(node.childrenForFieldName('subscript'));
    if (value?.is === 'class') return value.type.kind === 'class' ? value : undefined;
    return field(node, 'subscript')?.type === 'slice' ? undefined : this.inner(value);
  }

  private async call(node: Node): Promise<Value | undefined> {
    const [called, list] = [field(node, 'function'), field(node, 'arguments')];
    const callee = await this.visit(called);
    const given = list?.type === 'argument_list' ? childrenOf(list) : [];
    await this.visit(list);
    if (NARROWS.test(called?.text ?? '')) this.narrow(given[0]);
    if (!called) return undefined;
    const keywords = given.flatMap(keywordOf);
    if (
      list?.type === 'argument_list' &&
      !node.hasError &&
      !list.namedChildren.some(({ type }) => STANDS_FOR_MORE.test(type))
    )
      await this.requests.required(callee, wordOf(called), given.length - keywords.length, keywords);
    return this.requests.call(callee, wordOf(called), keywords);
  }

  private inner(value: Value | undefined): Value | undefined {
    return value?.is === 'holder' && value.inner ? { ...value.inner, carried: value.carried } : undefined;
  }

  /** What `with … as` or `except … as` binds. */
  private async entered(pattern: Node): Promise<Value | undefined> {
    const value = await this.visit(childrenOf(pattern)[0]);
    // `except*` binds a group of them.
    if (value?.is === 'class')
      return pattern.parent?.text.startsWith('except ') ? { is: 'instance', types: [value.type] } : undefined;
    if (value?.is !== 'instance' || !value.types[0]) return this.inner(value);
    const { classes } = await lineageOf(this.snapshot, value.types[0]);
    const waited = await methodsNamed(this.snapshot, classes, '__aenter__');
    if (waited.length > 0) return this.inner(await resultOf(this.snapshot, waited, value));
    return resultOf(this.snapshot, await methodsNamed(this.snapshot, classes, '__enter__'), value);
  }

  private async module(node: Node | undefined): Promise<Module | undefined> {
    const root = node?.text.split('.')[0] ?? '';
    if (node?.type !== 'dotted_name' || this.settings.isOutside(root)) return undefined;
    const top = await moduleNamed(this.snapshot, root);
    if (top) this.usual.set(root, top);
    return this.requests.module(wordOf(node));
  }

  private async importFrom(node: Node): Promise<void> {
    const module = await this.module(field(node, 'module_name'));
    for (const each of node.childrenForFieldName('name')) {
      const name = field(each, 'name') ?? each;
      const value = module && (await this.requests.exported(module, wordOf(name)));
      this.scope.set((field(each, 'alias') ?? name).text, value);
    }
  }

  private async importModules(node: Node): Promise<void> {
    for (const each of node.childrenForFieldName('name')) {
      const [name, alias] = [field(each, 'name') ?? each, field(each, 'alias')];
      const [root = ''] = name.text.split('.');
      const whole = await this.module(name);
      const module = alias ? whole : this.usual.get(root);
      this.scope.set(alias?.text ?? root, module && { is: 'module', module });
    }
  }
}

/** A session's prompts and output are blanked, so that offsets stay as they are. */
function withoutPrompts(text: string): string {
  if (!/^>>> /m.test(text)) return text;
  return text.replace(/^(?:(>>>|\.\.\.)(?= |$)|.*)/gm, (whole) => ' '.repeat(whole.length));
}

/** What an example leaves to the next. Of a variable that examples give different types, any may be meant. */
const leftBehind = (scope: Scope, earlier: Scope): Scope =>
  new Map(
    [...scope].map(([name, value]): [string, Value | undefined] => {
      if (value?.is !== 'instance' && value?.is !== 'holder') return [name, value];
      const before = earlier.get(name);
      const isOther = before?.is === 'instance' && value.is === 'instance' && before.types[0] !== value.types[0];
      const types = isOther && { types: [...new Set([...value.types, ...before.types])] };
      return [name, { ...value, ...types, carried: true }];
    }),
  );

export async function usesIn(
  snapshot: Snapshot,
  examples: readonly Example[],
  settings: ExampleSettings,
): Promise<Use[][]> {
  const page = new Walk(snapshot, settings);
  const uses: Use[][] = [];
  for (const { text, path } of examples) {
    const walk = path ? new Walk(snapshot, settings) : page;
    const earlier = new Map(walk.scope);
    uses.push(await walk.read(text));
    walk.scope = leftBehind(walk.scope, earlier);
  }
  return uses;
}

/** What code would ask of the source if it stood in the file at `path`. Its own imports are for `usesIn`. */
export const usesAsPartOf = (snapshot: Snapshot, text: string, path: string): Promise<Use[]> =>
  new Walk(snapshot, { isOutside: () => true }, { name: posix.basename(path), path }).read(text);
