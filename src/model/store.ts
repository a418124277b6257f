/** The cache. Values are plain data or typed arrays. A key must name everything that its value depends on. */
export interface Store {
  get<T>(key: string): T | undefined;
  has(key: string): boolean;
  /** `serialised` saves work when the value came from another thread. */
  set(key: string, value: unknown, serialised?: Uint8Array): void;
  remember<T>(key: string, compute: () => T | Promise<T>): Promise<T>;
}
