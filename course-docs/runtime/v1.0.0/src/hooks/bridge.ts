import type { Context } from '../context.js';

export const HOOK_TIMEOUT_MS = 10_000;

export type HookDecision = 'allow' | 'deny';

export interface ToolCall {
  name: string;
  input: Record<string, string>;
  model: string;
}

export type Hook = (payload: object, timeoutMs: number) => Promise<HookDecision>;

export function buildPayload(call: ToolCall) {
  return {
    hook_event: 'before_tool',
    model: call.model,
    tool_name: call.name,
    tool_input: call.input,
  };
}

/** A broken hook must not stop the agent. */
export async function runHook(ctx: Context, hook: Hook, call: ToolCall): Promise<HookDecision> {
  try {
    return await hook(buildPayload(call), HOOK_TIMEOUT_MS);
  } catch (error) {
    ctx.logger.warn(`hook failed: ${error}`);
    return 'allow';
  }
}
