/** The cache. Values are plain data or typed arrays. A key must name everything that its value depends on. */
export interface Store {
  get<T>(key: string): T | undefined;
  set(key: string, value: unknown): void;
  remember<T>(key: string, compute: () => T | Promise<T>): Promise<T>;
}
