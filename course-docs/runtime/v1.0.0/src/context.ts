import type { EventBus } from './events/bus.js';

export interface Logger {
  warn(message: string): void;
  error(message: string): void;
}

export interface FileSystem {
  resolve(path: string): string;
  writeText(path: string, text: string): Promise<void>;
}

export interface Context {
  bus: EventBus;
  fs: FileSystem;
  logger: Logger;
}
