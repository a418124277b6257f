import { remembered } from '../model/memo.js';

/** Keeps the most recently used values, up to a total weight. */
export class Recent<Value> {
  private readonly items = new Map<string, { value: Value; weight: number }>();
  private weight = 0;

  constructor(
    private readonly capacity: number,
    private readonly dispose?: (value: Value) => void,
  ) {}

  get(key: string): Value | undefined {
    const item = this.items.get(key);
    if (!item) return undefined;
    this.items.delete(key);
    this.items.set(key, item);
    return item.value;
  }

  /** The value for a key, computed unless it is kept. */
  remember(key: string, compute: () => Value, weight = 1): Value {
    return remembered(
      { get: () => this.get(key), has: () => false, set: (_, value) => this.add(key, value, weight) },
      key,
      compute,
    );
  }

  add(key: string, value: Value, weight: number): Value {
    this.remove(key);
    for (const oldest of this.items.keys()) {
      if (this.weight + weight <= this.capacity) break;
      this.remove(oldest);
    }
    this.items.set(key, { value, weight });
    this.weight += weight;
    return value;
  }

  clear(): void {
    for (const key of this.items.keys()) this.remove(key);
  }

  private remove(key: string): void {
    const item = this.items.get(key);
    if (!item) return;
    this.items.delete(key);
    this.weight -= item.weight;
    this.dispose?.(item.value);
  }
}
