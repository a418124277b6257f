import { firstLineOf } from '../../../../model/position.js';
import type { Stretch } from '../../../../model/prose.js';
import type { Located, Snapshot } from '../../../../model/source.js';
import type { Use } from '../../../../model/usage.js';
import { choicesOfType, eitherOf } from '../../../usage/choices.js';
import {
  fieldsOf,
  isPlain,
  type Keywords,
  keywordsOf,
  keywordsOfClass,
  type Lineage,
  lineageOf,
  mayHave,
  membersIn,
  methodsNamed,
} from './classes.js';
import { bindingIn, type Module, makesNames, moduleNamed, namesIn, submodulesOf } from './modules.js';
import {
  type Instance,
  namesOfFile,
  resultOf,
  union,
  type Value,
  valueOfBinding,
  valueOfDeclarations,
  valueOfType,
} from './values.js';

/** A name as an example writes it. */
export interface Word extends Stretch {
  name: string;
}

/** A keyword argument, or a key of a dictionary. */
export interface Keyword extends Word {
  /** When it is given a dictionary. */
  keys: Keyword[];
  /** When it is given a string, or a list of them. */
  strings: Word[];
}

const nameOf = (types: readonly Located[]): string => types.map(({ name }) => name).join(' | ');

/** Asks the source for what an example uses, and keeps a record of each answer. */
export class Requests {
  uses: Use[] = [];

  constructor(private readonly snapshot: Snapshot) {}

  private add({ name, from, to }: Word, what: Use['what'], rest: Omit<Use, keyof Word | 'what'>): void {
    this.uses.push({ name, from, to, what, ...rest });
  }

  /** The module of an absolute import. Only one within a package of the source can be missing. */
  async module(word: Word): Promise<Module | undefined> {
    const { snapshot } = this;
    const found = await moduleNamed(snapshot, word.name);
    const parts = word.name.split('.');
    for (let length = parts.length - 1; length > 0 && !found; length--) {
      const around = await moduleNamed(snapshot, parts.slice(0, length).join('.'));
      if (!around) continue;
      const name = parts[length] ?? '';
      const known = await submodulesOf(snapshot, around);
      // A compiled extension has no file in the repository, and is private by custom.
      const open = known.includes(name) || name.startsWith('_') || (await makesNames(snapshot, around));
      const from = word.from + around.name.length + 1;
      const missing = { name, from, to: from + name.length };
      this.add(missing, 'module', {
        owner: around.name,
        found: open ? 'open' : 'no',
        known,
        at: firstLineOf({ ...around, line: 1 }),
      });
      break;
    }
    return found;
  }

  async exported(module: Module, word: Word, what: Use['what'] = 'export'): Promise<Value | undefined> {
    const { snapshot } = this;
    const binding = await bindingIn(snapshot, module, word.name);
    const [declaration] = typeof binding === 'object' && 'declarations' in binding ? binding.declarations : [];
    const isFound = binding !== undefined && binding !== 'open';
    this.add(word, what, {
      owner: module.name,
      found: isFound ? 'yes' : binding ? 'open' : 'no',
      at: firstLineOf(declaration ?? { ...module, line: 1 }),
      known: isFound ? undefined : await namesIn(snapshot, module),
    });
    return valueOfBinding(snapshot, binding);
  }

  async member(owner: Value | undefined, word: Word): Promise<Value | undefined> {
    const { snapshot } = this;
    if (word.name.startsWith('__')) return undefined;
    if (owner?.is === 'module') return this.exported(owner.module, word, 'member');
    if (owner?.is !== 'instance' && owner?.is !== 'class') return undefined;
    const self: Instance = owner.is === 'class' ? { is: 'instance', types: [owner.type], made: true } : owner;
    const lineages = await Promise.all(self.types.map((each) => lineageOf(snapshot, each)));
    const named = await Promise.all(lineages.map(({ classes }) => methodsNamed(snapshot, classes, word.name)));
    const found = named.filter((each) => each.length > 0);
    const about = { owner: nameOf(self.types), carried: owner.carried };
    if (found[0]?.[0]) {
      this.add(word, 'member', { ...about, found: 'yes', at: firstLineOf(found[0][0]) });
      const value = union(await Promise.all(found.map((each) => valueOfDeclarations(snapshot, each, self))));
      return value && { ...value, carried: owner.carried };
    }
    const classes = lineages.flatMap((each) => each.classes);
    const open = (await Promise.all(lineages.map((each) => mayHave(snapshot, each, word.name)))).includes(true);
    this.add(word, 'member', {
      ...about,
      found: open ? 'open' : 'no',
      at: firstLineOf(self.types[0] as Located),
      known: (await membersIn(snapshot, classes)).map(({ name }) => name),
      bases: classes.map(({ name, path }) => ({ name, path })),
      declaredAs: self.made ? undefined : self.types.map(({ name }) => name),
    });
    return undefined;
  }

  /** `word` is what is called. */
  async call(callee: Value | undefined, word: Word, given: readonly Keyword[]): Promise<Value | undefined> {
    const { snapshot } = this;
    if (callee?.is === 'instance') {
      const lineage = callee.types.length === 1 && (await lineageOf(snapshot, callee.types[0] as Located));
      const overloads = lineage ? await methodsNamed(snapshot, lineage.classes, '__call__') : [];
      if (overloads.length > 0)
        return this.call({ is: 'function', overloads, self: callee, carried: callee.carried }, word, given);
      if (lineage && callee.made) await this.notCallable(lineage, word, callee.carried);
    } else if (callee?.is === 'class') {
      const lineage = await lineageOf(snapshot, callee.type);
      const initialiser = (await methodsNamed(snapshot, [callee.type], '__init__')).at(-1);
      if (given.length > 0)
        await this.keywords(
          given,
          await keywordsOfClass(snapshot, lineage),
          callee.type.name,
          initialiser ?? callee.type,
          callee,
        );
      const isFactory = (await methodsNamed(snapshot, lineage.classes, '__new__')).length > 0;
      return { is: 'instance', types: [callee.type], made: !isFactory };
    } else if (callee?.is === 'function') {
      const last = callee.overloads.at(-1) as Located;
      const name = [...last.owners, last.name].join('.');
      if (given.length > 0)
        await this.keywords(given, await keywordsOf(snapshot, callee.overloads), name, last, callee);
      const result = await resultOf(snapshot, callee.overloads, callee.self);
      return result && { ...result, carried: callee.carried };
    }
    return undefined;
  }

  /** The one function that a call surely runs. A subclass's override, or a decorator, may need fewer arguments. */
  private async onlyTarget(callee: Value | undefined): Promise<Located | undefined> {
    let found: Located[] = [];
    if (callee?.is === 'function' && (!callee.self || callee.self.made)) found = callee.overloads;
    if (callee?.is === 'class' && isPlain(callee.type))
      found = await methodsNamed(this.snapshot, [callee.type], '__init__');
    return found.length === 1 ? found.find(isPlain) : undefined;
  }

  /** The required parameters that a call, whose arguments are all shown, gives no value. */
  async required(callee: Value | undefined, word: Word, positional: number, given: readonly Keyword[]): Promise<void> {
    const target = await this.onlyTarget(callee);
    if (!target) return;
    const { parameters = [] } = target;
    const known = parameters
      .slice(positional)
      .filter(({ name, optional, rest }) => !optional && !rest && given.every((each) => each.name !== name))
      .map(({ name }) => name);
    // A keyword that is not taken is most often the same mistake.
    const isTaken = ({ name }: Keyword) => parameters.some((each) => each.keywords || each.name === name);
    if (known.length > 0 && given.every(isTaken))
      this.add(word, 'arguments', { owner: word.name, found: 'no', known, at: firstLineOf(target) });
  }

  private async notCallable(lineage: Lineage, word: Word, carried?: boolean): Promise<void> {
    const type = lineage.classes[0] as Located;
    if (await mayHave(this.snapshot, lineage, '__call__')) return;
    const methods = (await membersIn(this.snapshot, lineage.classes)).filter(({ kind }) => kind === 'method');
    this.add(word, 'call', {
      owner: type.name,
      found: 'no',
      at: firstLineOf(type),
      known: methods.map(({ name }) => name),
      carried,
    });
  }

  private async keywords(given: readonly Keyword[], taken: Keywords, owner: string, at: Located, callee: Value) {
    const lines = { ...firstLineOf(at), endLine: Math.min(at.endLine, at.line + taken.names.length + 1) };
    const declaredAs =
      callee.is === 'function' && !callee.self?.made ? callee.self?.types.map(({ name }) => name) : undefined;
    for (const keyword of given) {
      this.named(keyword, 'keyword', taken, { owner, at: lines, carried: callee.carried, declaredAs });
      await this.value(keyword, taken, callee.carried);
    }
  }

  /** Holds what a keyword is given against its declared type, in any overload. */
  private async value({ name: owner, keys, strings }: Keyword, { types }: Keywords, carried?: boolean): Promise<void> {
    const declared = types.get(owner) ?? [];
    const typed = declared.find(({ type }) => type);
    if (!typed?.type) return;
    if (keys.length > 0) await this.keys(keys, typed.type, typed.from.path);
    if (strings.length === 0) return;
    const each = declared.map(({ type = '', from }) => choicesOfType(this.snapshot, type, from));
    const known = eitherOf(await Promise.all(each));
    for (const word of known?.length ? strings.filter(({ name }) => !known.includes(name)) : [])
      this.add(word, 'choice', { owner, found: 'no', known, at: firstLineOf(typed.from), carried });
  }

  /** The keys of a dictionary that is given for a `TypedDict`. */
  private async keys(keys: readonly Keyword[], type: string, path: string): Promise<void> {
    const value = await valueOfType(this.snapshot, type, namesOfFile(this.snapshot, path));
    const [record, another] = value?.is === 'instance' ? value.types : [];
    if (!record || another) return;
    const lineage = await lineageOf(this.snapshot, record);
    if (!lineage.outside.includes('TypedDict')) return;
    const fields = await fieldsOf(this.snapshot, lineage);
    for (const key of keys) {
      this.named(key, 'key', fields, { owner: record.name, at: firstLineOf(record), declaredAs: [record.name] });
      await this.value(key, fields);
    }
  }

  private named(
    word: Word,
    what: Use['what'],
    { names, open, unsure }: Keywords,
    about: Pick<Use, 'owner'> & Partial<Use>,
  ): void {
    if (names.includes(word.name)) this.add(word, what, { ...about, found: 'yes' });
    else this.add(word, what, { ...about, found: open || unsure.includes(word.name) ? 'open' : 'no', known: names });
  }
}
