import { createInterface } from 'node:readline';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  InitializeRequestSchema,
  isInitializeRequest,
  isJSONRPCRequest,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  LATEST_PROTOCOL_VERSION,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';

/** Versions are dates, so they compare as text. The SDK would also echo a draft from before the first release. */
const OLDEST_VERSION = '2024-11-05';
const SERVED_REQUESTS = [InitializeRequestSchema, ListToolsRequestSchema, CallToolRequestSchema];

/** Stdio, like the SDK's own transport, but it answers a malformed message where that one stays silent. */
export class AnsweringStdioTransport implements Transport {
  onmessage?: Transport['onmessage'];
  readonly #lines = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });

  async start(): Promise<void> {
    this.#lines.on('line', (line) => line.trim() && this.#receive(line));
  }

  async send(message: object): Promise<void> {
    process.stdout.write(`${JSON.stringify(message)}\n`);
  }

  async close(): Promise<void> {
    this.#lines.close();
  }

  #refuse(code: ErrorCode, message: string, id?: unknown): void {
    void this.send({
      jsonrpc: '2.0',
      id: ['string', 'number'].includes(typeof id) ? id : null,
      error: { code, message },
    });
  }

  #receive(line: string): void {
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      this.#refuse(ErrorCode.ParseError, 'Not valid JSON');
      return;
    }
    const { data: message } = JSONRPCMessageSchema.safeParse(value);
    const fault = message && faultInParams(message);
    const { id } = Object(value);
    if (!message)
      this.#refuse(ErrorCode.InvalidRequest, 'Send one JSON-RPC object a line; batches are not supported', id);
    else if (fault) this.#refuse(ErrorCode.InvalidParams, fault, id);
    else this.onmessage?.(withKnownVersion(message));
  }
}

/** The SDK would report these as a fault of the server. */
function faultInParams(message: JSONRPCMessage): string | undefined {
  if (!isJSONRPCRequest(message)) return undefined;
  const schema = SERVED_REQUESTS.find(({ shape }) => shape.method.value === message.method);
  const [issue] = schema?.safeParse(message).error?.issues ?? [];
  return issue && `${issue.path.join('.')}: ${issue.message}`;
}

function withKnownVersion(message: JSONRPCMessage): JSONRPCMessage {
  if (isInitializeRequest(message) && message.params.protocolVersion < OLDEST_VERSION) {
    message.params.protocolVersion = LATEST_PROTOCOL_VERSION;
  }
  return message;
}
