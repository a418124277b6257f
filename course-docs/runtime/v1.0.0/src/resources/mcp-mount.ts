import type { McpConnection } from '../mcp/connection.js';
import type { Resource } from './pool.js';

export class McpMount implements Resource {
  constructor(private readonly connection: McpConnection) {}

  async close(): Promise<void> {
    await this.connection.dispose();
  }
}
