import type { Context } from '../context.js';

export interface Tool {
  name: string;
  parameters: Record<string, { type: string; description: string }>;
  execute(input: Record<string, string>): Promise<string>;
}

export class ToolRegistry {
  private readonly tools = new Map<string, Tool>();

  constructor(private readonly ctx: Context) {}

  register(tool: Tool): void {
    if (this.tools.has(tool.name)) throw new Error(`duplicate tool ${tool.name}`);
    this.tools.set(tool.name, tool);
  }

  unregister(name: string): void {
    this.tools.delete(name);
  }

  async invoke(name: string, input: Record<string, string>): Promise<string> {
    const tool = this.tools.get(name);
    if (!tool) throw new Error(`unknown tool ${name}`);
    this.ctx.bus.emit('tool/started', { name });
    try {
      return await tool.execute(input);
    } finally {
      this.ctx.bus.emit('tool/finished', { name });
    }
  }
}
