import { McpServer, SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { packageManifest } from '../package-files.js';
import { hasRemoteSource, readSettings } from '../session/settings.js';
import { registerCheckTool } from './check-tool.js';
import { registerFileTools } from './file-tools.js';
import { registerReadingTools } from './reading-tools.js';
import { registerJudgingTools, registerRoundTools } from './review-tools.js';
import { registerSourceTools } from './source-tools.js';
import { AnsweringStdioTransport } from './transport.js';
import type { ServerOptions } from './which-docs.js';

/** Revisions are dates, so they compare as text. The SDK would also echo a draft from before the first release. */
const OLDEST_REVISION = '2024-11-05';

const INSTRUCTIONS =
  'To review docs against their source: start; next and answer until next is done, with read and search for more code; judge what list still requires; add what else you found; close; gate.';

function createServer(options: ServerOptions, openWorld: boolean): McpServer {
  const server = new McpServer(
    { name: 'crossreview', version: packageManifest().version },
    {
      instructions: INSTRUCTIONS,
      capabilities: { tools: { listChanged: false } },
      supportedProtocolVersions: SUPPORTED_PROTOCOL_VERSIONS.filter((revision) => revision >= OLDEST_REVISION),
    },
  );
  registerCheckTool(server, options, openWorld);
  registerSourceTools(server, options, openWorld);
  registerFileTools(server, options, openWorld);
  registerRoundTools(server, options, openWorld);
  registerJudgingTools(server, options, openWorld);
  registerReadingTools(server, options, openWorld);
  return server;
}

/** Serves until standard input ends, in the revision that the client opens with. */
export async function serve(options: ServerOptions): Promise<void> {
  // Only a source given as a URL makes a tool reach beyond this machine.
  const openWorld = hasRemoteSource(options, await readSettings(options));
  serveStdio(() => createServer(options, openWorld), { transport: new AnsweringStdioTransport() });
}
