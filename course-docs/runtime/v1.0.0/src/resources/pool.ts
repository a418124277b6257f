export interface Resource {
  close(): Promise<void>;
}

/** Lends each resource to one owner at a time. */
export class ResourcePool {
  private readonly owners = new Map<Resource, string>();

  acquire(resource: Resource, owner: string): void {
    if (this.owners.has(resource)) throw new Error('resource is in use');
    this.owners.set(resource, owner);
  }

  /** The owner is forgotten only once the resource has closed. */
  async release(resource: Resource): Promise<void> {
    await resource.close();
    this.owners.delete(resource);
  }
}
