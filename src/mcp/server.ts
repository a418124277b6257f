import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { packageManifest } from '../package-files.js';
import { hasRemoteSource, readSettings } from '../session/settings.js';
import { registerCheckTool, type ServerOptions } from './check-tool.js';
import { registerReviewTools } from './review-tools.js';
import { registerSourceTools } from './source-tools.js';
import { AnsweringStdioTransport } from './transport.js';

/** Serves until standard input ends. */
export async function serve(options: ServerOptions): Promise<void> {
  // Only a source given as a URL makes a tool reach beyond this machine.
  const openWorld = hasRemoteSource(options, await readSettings(options));
  const server = new McpServer({ name: 'crossreview', version: packageManifest().version });
  for (const register of [registerCheckTool, registerSourceTools, registerReviewTools])
    register(server, options, openWorld);
  server.server.registerCapabilities({ tools: { listChanged: false } });
  await server.connect(new AnsweringStdioTransport());
}
