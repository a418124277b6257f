import type { Node } from 'web-tree-sitter';
import type { Block, Condition, FileOutlines, LoopStep, Step, Variable } from '../../../model/facts/outlines.js';
import {
  asKept,
  block,
  callback,
  enterFunction,
  eventOf,
  moduleScope,
  type OutlineScope,
  stepsOf,
  type Use,
  unbroken,
} from '../../outline-parts.js';
import { field } from './facts.js';
import { childrenOf, linesOf, textOf } from './syntax.js';

/** What a language with braces, and with errors as values, tells the reader about its syntax. */
export interface FlowGrammar {
  /** By node type. Other nodes are read through their children. */
  readers: Record<string, (reader: FlowReader, node: Node, scope: OutlineScope, use: Use) => void>;
  /** For each node type that joins a name to its owner, the fields of the two. */
  paths: Record<string, [owner: string, name: string]>;
  /** The node types of a function or a block of work written in place. */
  closures: string[];
  /** The node type of a value built from its fields, and the field that holds its type. */
  literal: [type: string, field: string];
}

/** Deeper syntax, as in generated code, is passed over rather than overflow the stack. */
const MAX_NESTING = 200;
const MAX_READS = 16;
/** These start the work that they are given, and do not wait for it. */
const SPAWNER = /^(?:spawn\w*|Go|AfterFunc)$/;
const CONSTRUCTOR = /^[Nn]ew(?:$|[A-Z_])/;

export class FlowReader {
  private nesting = 0;
  /** The words for the receiver of the method being read. */
  private self: string[] = [];

  constructor(private readonly grammar: FlowGrammar) {}

  file(root: Node): FileOutlines {
    const outlines: FileOutlines = { functions: [], variables: [] };
    this.read(root, moduleScope(outlines));
    return outlines;
  }

  read(node: Node | undefined, scope: OutlineScope, use?: Use): void {
    if (!node || this.nesting > MAX_NESTING) return;
    this.nesting++;
    const { type } = node;
    const reader = this.grammar.readers[type];
    if (reader) reader(this, node, scope, use);
    // A closure that is kept for later runs at a time that the syntax does not tell.
    else if (this.grammar.closures.includes(type)) this.callback(node, scope, [], true, true);
    else for (const child of childrenOf(node)) this.read(child, scope);
    this.nesting--;
  }

  block(role: Block['role'], at: Node, parts: (Node | undefined)[], scope: OutlineScope, matches?: string[]): Block {
    const steps = stepsOf(scope, (inner) => {
      for (const part of parts) this.read(part, inner);
    });
    return block(role, linesOf(at), steps, matches);
  }

  function(node: Node, outer: OutlineScope, self: string[], returns?: Node): void {
    const body = field(node, 'body');
    if (!body) return;
    const scope = enterFunction(
      {
        name: textOf(field(node, 'name')),
        role: outer.className && outer.index === undefined ? 'method' : 'function',
        ...linesOf(node),
        async: /^[^(]{0,40}\basync\b/.test(textOf(node)),
        generator: false,
        returns: returns && textOf(returns),
        decorators: [],
        empty: childrenOf(body).length === 0,
      },
      outer,
    );
    for (const parameter of childrenOf(field(node, 'parameters'))) {
      const names = [...parameter.childrenForFieldName('name'), ...parameter.childrenForFieldName('pattern')];
      const type = textOf(field(parameter, 'type'));
      scope.variables.push(...names.map((name) => ({ name: textOf(name), type, parameter: true, reads: [] })));
    }
    const around = this.self;
    this.self = self;
    this.read(body, scope);
    this.self = around;
  }

  /** A dotted name's parts, with the receiver as `this`. A part that is no name is empty. */
  parts(node: Node | undefined): string[] {
    if (!node) return [''];
    const [owner, name] = this.grammar.paths[node.type] ?? [];
    if (owner && name) return [...this.parts(field(node, owner)), textOf(field(node, name))];
    if (node.type === 'generic_function') return this.parts(field(node, 'function'));
    if (node.namedChildCount > 0) return [''];
    return this.self.includes(node.text) ? ['this'] : [node.type.endsWith('identifier') ? node.text : ''];
  }

  condition(root: Node | undefined): Condition {
    const reads = new Set<string>();
    const visit = (node: Node, depth: number): void => {
      const parts = this.parts(node);
      if (parts.every(Boolean)) reads.add(parts.join('.'));
      else if (reads.size < MAX_READS && depth < MAX_READS)
        for (const child of childrenOf(node)) visit(child, depth + 1);
    };
    if (root) visit(root, 0);
    return { text: textOf(root), reads: [...reads] };
  }

  declare(name: Node | undefined, type: Node | undefined, value: Node | undefined, scope: OutlineScope): void {
    if (name?.type !== 'identifier') return;
    const called = value?.type === 'call_expression';
    const parts = this.parts(called ? field(value, 'function') : value);
    const variable: Variable = { name: name.text, reads: this.condition(value).reads };
    variable.type = type ? textOf(type) : this.typeBuiltBy(value);
    if (parts.every(Boolean)) variable.origin = { parts, called };
    scope.variables.push(variable);
  }

  private typeBuiltBy(value: Node | undefined): string | undefined {
    const [type, name] = this.grammar.literal;
    const built = value && /^(?:unary|reference)_expression$/.test(value.type) ? childrenOf(value).at(-1) : value;
    return built?.type === type ? textOf(field(built, name)) : undefined;
  }

  call(node: Node, scope: OutlineScope, use: Use): void {
    const target = field(node, 'function');
    const values = childrenOf(field(node, 'arguments'));
    const isClosure = ({ type }: Node) => this.grammar.closures.includes(type);
    const callee = this.parts(target);
    for (const value of values.filter((each) => !isClosure(each))) this.read(value, scope);
    if (target && isClosure(target)) {
      this.callback(target, scope, [], false);
      return;
    }
    if (!callee.every(Boolean)) this.read(target, scope);
    const strings = values
      .filter(({ type }) => type.endsWith('string_literal'))
      .map((each) => textOf(each).slice(1, -1));
    const message = this.typeBuiltBy(values[0])?.split(/\.|::/).at(-1);
    const [name = ''] = callee.slice(-1);
    scope.steps.push({
      type: 'call',
      ...linesOf(node, childrenOf(target).at(-1) ?? node),
      callee,
      arguments: values.map((value) => (isClosure(value) ? '…' : textOf(value))),
      strings,
      awaited: use === 'awaited',
      event: eventOf([name.charAt(0).toLowerCase() + name.slice(1)], strings[0], message),
    });
    for (const value of values.filter(isClosure))
      this.callback(value, scope, callee, SPAWNER.test(name), CONSTRUCTOR.test(name));
  }

  /** `node` is a closure, or a statement that puts off a call. */
  callback(node: Node, scope: OutlineScope, via: string[], deferred: boolean, kept = false): void {
    const { steps } = this.block('body', node, [field(node, 'body') ?? childrenOf(node).at(-1)], scope);
    // The arguments of a call that is put off are worked out at once.
    const isCall = (step: Step) => step.type === 'call' || (step.type === 'callback' && step.via.length === 0);
    if (!this.grammar.closures.includes(node.type)) scope.steps.push(...steps.splice(0, steps.findLastIndex(isCall)));
    const step = callback(via, deferred, linesOf(node), steps);
    if (steps.some(({ type }) => type !== 'return')) scope.steps.push(kept ? asKept(step) : step);
  }

  if(node: Node, scope: OutlineScope): void {
    const test = field(node, 'condition');
    this.read(field(node, 'initializer'), scope);
    this.read(test, scope);
    const arms = [field(node, 'consequence'), field(node, 'alternative')].filter((arm) => arm !== undefined);
    const blocks = arms.map((arm, index) => this.block(index === 0 ? 'then' : 'else', arm, [arm], scope));
    scope.steps.push({ type: 'branch', form: 'if', ...linesOf(node), condition: this.condition(test), blocks });
  }

  /** `breaks` when a `break` in an arm only ends that arm. */
  switch(node: Node, blocks: Block[], scope: OutlineScope, breaks: boolean): void {
    const arms = breaks ? blocks.map((arm) => ({ ...arm, steps: unbroken(arm.steps) })) : blocks;
    const condition = this.condition(field(node, 'value'));
    scope.steps.push({ type: 'branch', form: 'switch', ...linesOf(node), condition, blocks: arms });
  }

  loop(node: Node, form: LoopStep['form'], header: Node | undefined, scope: OutlineScope): void {
    if (form === 'each') this.read(header, scope);
    const blocks = [this.block('body', node, [form === 'while' ? header : undefined, field(node, 'body')], scope)];
    scope.steps.push({ type: 'loop', form, ...linesOf(node), condition: this.condition(header), blocks });
  }

  assign(node: Node, target: Node | undefined, scope: OutlineScope): void {
    const operator = textOf(field(node, 'operator'));
    const value = `${operator.length > 1 ? `${operator} ` : ''}${textOf(field(node, 'right'))}`;
    this.read(field(node, 'right'), scope);
    const parts = this.parts(target);
    if (parts[0]) scope.steps.push({ type: 'assign', ...linesOf(node), target: parts, value });
  }

  leave(type: 'return' | 'break' | 'continue', node: Node, scope: OutlineScope): void {
    const [value] = childrenOf(node);
    this.read(value, scope);
    const step: Step =
      type === 'return' ? { type, ...linesOf(node), value: value && textOf(value) } : { type, ...linesOf(node) };
    scope.steps.push(step);
  }
}

export const panic = (node: Node): Step => ({
  type: 'throw',
  ...linesOf(node),
  value: textOf(node),
  names: [],
});
