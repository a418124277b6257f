import { InputError } from '../../model/errors.js';
import type { Reader } from './reader.js';

const DEFAULT_SECONDS = 600;

/** These never come from the config, which a pull request can edit. */
export interface ReaderSettings {
  /** A shell command that takes a prompt on standard input. Default: `CROSSREVIEW_COMMAND`. */
  command?: string;
  /** Default: `CROSSREVIEW_MODEL`. */
  model?: string;
  /** The base URL of an OpenAI-compatible API. Default: `CROSSREVIEW_ENDPOINT`. */
  endpoint?: string;
  /** Seconds to wait for one reply. */
  timeout?: number;
}

export async function openReader(settings: ReaderSettings): Promise<Reader> {
  const { env } = process;
  const isGiven = settings.command !== undefined || settings.model !== undefined;
  const { command, model } = isGiven ? settings : { command: env.CROSSREVIEW_COMMAND, model: env.CROSSREVIEW_MODEL };
  const { timeout = DEFAULT_SECONDS, endpoint = env.CROSSREVIEW_ENDPOINT || undefined } = settings;
  if (command && model) throw new InputError('give a command or a model, not both');
  if (settings.endpoint !== undefined && !model) throw new InputError('--endpoint needs --model ID');
  if (model) return (await import('./model.js')).modelReader(model, endpoint, timeout);
  if (command?.trim()) return (await import('./command.js')).commandReader(command, timeout);
  throw new InputError(
    'no reader is given, so nothing was sent. Give --command CMD, --model ID [--endpoint URL] or --answers FILE; ' +
      '--dry-run shows what would be asked',
  );
}
