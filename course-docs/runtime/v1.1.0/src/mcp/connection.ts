import type { Context } from '../context.js';
import type { Tool, ToolRegistry } from '../tools/registry.js';

export interface ReconnectPolicy {
  enabled: boolean;
  initialDelayMs: number;
  maxAttempts: number;
}

export const DEFAULT_POLICY: ReconnectPolicy = {
  enabled: true,
  initialDelayMs: 500,
  maxAttempts: 5,
};

export interface Transport {
  server: string;
  open(onLost: () => void): Promise<Tool[]>;
  shutdown(): Promise<void>;
}

export class McpConnection {
  private toolNames: string[] = [];
  private failedAttempts = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly ctx: Context,
    private readonly registry: ToolRegistry,
    private readonly transport: Transport,
    private readonly policy: ReconnectPolicy = DEFAULT_POLICY,
  ) {}

  async openSession(): Promise<void> {
    try {
      const tools = await this.transport.open(() => this.handleDisconnect());
      this.replaceTools(tools);
      this.failedAttempts = 0;
      this.ctx.bus.emit('mcp/connected', { server: this.transport.server });
    } catch {
      this.handleDisconnect();
    }
  }

  async dispose(): Promise<void> {
    clearTimeout(this.timer);
    try {
      await this.transport.shutdown();
    } catch (error) {
      this.ctx.logger.error(`${this.transport.server} may still be running: ${error}`);
    }
    this.replaceTools([]);
  }

  private handleDisconnect(): void {
    this.ctx.logger.warn(`lost ${this.transport.server}`);
    this.planRetry();
  }

  private planRetry(): void {
    if (!this.policy.enabled) {
      this.ctx.logger.warn('reconnection is off, so calls to the old tools will fail');
      return;
    }
    if (this.failedAttempts >= this.policy.maxAttempts) {
      this.replaceTools([]);
      return;
    }
    const delayMs = this.policy.initialDelayMs * 2 ** this.failedAttempts;
    this.failedAttempts += 1;
    this.timer = setTimeout(() => this.openSession(), delayMs);
  }

  private replaceTools(tools: Tool[]): void {
    for (const name of this.toolNames) this.registry.unregister(name);
    for (const tool of tools) this.registry.register(tool);
    this.toolNames = tools.map((tool) => tool.name);
  }
}
