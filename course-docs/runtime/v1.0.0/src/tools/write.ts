import type { Context } from '../context.js';
import type { Tool } from './registry.js';

export const MAX_WRITE_BYTES = 256 * 1024;

export function createWriteTool(ctx: Context): Tool {
  return {
    name: 'write_file',
    parameters: {
      file_path: { type: 'string', description: 'The file to write.' },
      content: { type: 'string', description: 'The whole new text of the file.' },
    },
    async execute({ file_path, content }) {
      if (Buffer.byteLength(content) > MAX_WRITE_BYTES) throw new Error('content is too large');
      const path = ctx.fs.resolve(file_path);
      await ctx.fs.writeText(path, content);
      ctx.bus.emit('fs/written', { path });
      return `wrote ${path}`;
    },
  };
}
