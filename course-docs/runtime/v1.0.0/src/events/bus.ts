export interface Events {
  'tool/started': { name: string };
  'tool/finished': { name: string };
  'fs/written': { path: string };
  'mcp/connected': { server: string };
}

type Listener<Name extends keyof Events> = (payload: Events[Name]) => void;

export class EventBus {
  private readonly listeners = new Map<keyof Events, Set<Listener<never>>>();

  on<Name extends keyof Events>(name: Name, listener: Listener<Name>): () => void {
    const set = this.listeners.get(name) ?? new Set();
    this.listeners.set(name, set.add(listener));
    return () => set.delete(listener);
  }

  /** Listeners run at once, so one that throws fails the caller. */
  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    for (const listener of this.listeners.get(name) ?? []) listener(payload as never);
  }
}
