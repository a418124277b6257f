import type { Declaration } from '../model/facts/declarations.js';
import { remembered } from '../model/memo.js';

/** Where the declarations met next belong. */
export interface Nest {
  parent?: number;
  local?: boolean;
  fulfils?: string;
  receiver?: string;
}

export type Details = Omit<Declaration, 'owners' | 'docLine' | keyof Nest> & { docLine?: number };

/** Collects one file's declarations for an adapter. */
export class DeclarationList {
  readonly declarations: Declaration[] = [];
  private readonly names = new Set<string>();
  /** Siblings share one list, which keeps the cache small. */
  private readonly ownersWithin = new Map<Declaration | undefined, string[]>();

  /** Returns the nest for what stands inside the new declaration. */
  add(nest: Nest, details: Details): Nest {
    const around = this.at(nest);
    const shared = remembered(this.ownersWithin, around, () => (around ? [...around.owners, around.name] : []));
    const owners = nest.receiver ? [...shared, nest.receiver] : shared;
    const declaration: Record<string, unknown> = { owners, docLine: details.line };
    // Unset fields are left out, which keeps the cache small.
    for (const fields of [nest, details] as Record<string, unknown>[]) {
      for (const key in fields) if (fields[key] !== undefined && fields[key] !== false) declaration[key] = fields[key];
    }
    if (!nest.local) this.names.add(`${nest.parent}:${details.name}`);
    return { parent: this.declarations.push(declaration as unknown as Declaration) - 1 };
  }

  at(nest: Nest): Declaration | undefined {
    return nest.parent === undefined ? undefined : this.declarations[nest.parent];
  }

  hasMember(nest: Nest, name: string): boolean {
    return this.names.has(`${nest.parent}:${name}`);
  }

  markOpen(nest: Nest): void {
    const declaration = this.at(nest);
    if (declaration && !nest.local) declaration.open = true;
  }

  addSupertype(nest: Nest, type: string): void {
    const declaration = this.at(nest);
    if (declaration && !nest.local) declaration.supertypes = [...(declaration.supertypes ?? []), type];
  }
}
