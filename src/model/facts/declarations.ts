import type { LineRange } from '../position.js';

export type DeclarationKind =
  | 'function'
  | 'method'
  | 'class'
  | 'interface'
  | 'type'
  | 'enum'
  | 'variant'
  | 'property'
  | 'variable'
  | 'module'
  /** A key of an object literal, a dict or a config file. */
  | 'key';

export interface Parameter {
  name: string;
  type?: string;
  optional: boolean;
  rest?: boolean;
  /** For Python's `**kwargs`: `forwarded` when its function only hands it on to the base class's method. */
  keywords?: 'any' | 'forwarded';
}

/** The lines run from its first keyword to its end. */
export interface Declaration extends LineRange {
  name: string;
  kind: DeclarationKind;
  /** The names of the declarations around it, outermost first. A Rust or Go method's is its receiver type. */
  owners: string[];
  /** Where its doc comment or decorators begin, else `line`. */
  docLine: number;
  /** In Python, as written but without the `@`. */
  decorators?: string[];
  exported?: boolean;
  async?: boolean;
  /** Set for whatever can be called, a variable or key that holds a function too. */
  parameters?: Parameter[];
  /** Whether it can be called and has a body. */
  hasBody?: boolean;
  /** As written: a variable's or property's type, an alias's definition, a function's return type. */
  type?: string;
  /** The types that it extends or implements. */
  supertypes?: string[];
  /** Those of a class's supertypes that it only implements, and inherits nothing from. */
  implemented?: string[];
  /** The index, among its file's declarations, of the one around it. */
  parent?: number;
  /** Whether it stands in a function's body, and so is no member of what is around it. */
  local?: boolean;
  /** The type that its initialiser suggests, such as `Pool` for `new Pool()` or `typeof other` for `other`. */
  inferredType?: string;
  /** Whether it has members that cannot be listed: an index signature, a spread, `__getattr__`. */
  open?: boolean;
  /** For a member of an object literal or an `impl` block: the type or trait that the whole is declared to be. */
  fulfils?: string;
  /** For a Rust or Go method, which stands apart from its type: that type's name. */
  receiver?: string;
  /** For a module: whether it is a `declare module '…'` or `declare global` block, which adds to another. */
  ambient?: boolean;
  /** Its names when serialised, from a serde attribute, a struct tag or a field's alias. */
  aliases?: string[];
}

export interface Import {
  specifier: string;
  /** `imported` is `*` for the whole module. */
  names: { local: string; imported: string }[];
  reexport?: boolean;
}

export interface FileFacts {
  /** In source order, nested ones too. */
  declarations: Declaration[];
  imports: Import[];
  /** Whether the parser met a syntax error, so that declarations may be missing. */
  broken: boolean;
}

const TYPE_KINDS: ReadonlySet<string> = new Set(['class', 'interface', 'enum', 'type']);

export const isType = ({ kind }: Pick<Declaration, 'kind'>): boolean => TYPE_KINDS.has(kind);
