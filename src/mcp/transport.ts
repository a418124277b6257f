import { createInterface } from 'node:readline';
import { isJSONRPCRequest, isSpecType, ProtocolErrorCode, type Transport } from '@modelcontextprotocol/server';

/** The SDK would report these requests, when their parameters are malformed, as a fault of the server. */
const WELL_FORMED = new Map<string, (request: unknown) => boolean>([
  ['initialize', isSpecType.InitializeRequest],
  ['tools/list', isSpecType.ListToolsRequest],
  ['tools/call', isSpecType.CallToolRequest],
]);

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

  #refuse(code: ProtocolErrorCode, message: string, id?: unknown): void {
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
      this.#refuse(ProtocolErrorCode.ParseError, 'Not valid JSON');
      return;
    }
    const { id } = Object(value);
    if (!isSpecType.JSONRPCMessage(value))
      this.#refuse(ProtocolErrorCode.InvalidRequest, 'Send one JSON-RPC object a line; batches are not supported', id);
    else if (isJSONRPCRequest(value) && WELL_FORMED.get(value.method)?.(value) === false)
      this.#refuse(ProtocolErrorCode.InvalidParams, `The parameters of ${value.method} are malformed`, id);
    else this.onmessage?.(value);
  }
}
