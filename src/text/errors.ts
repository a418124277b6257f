import { getSystemErrorMap } from 'node:util';
import { InputError } from '../model/errors.js';

/** Bad input, or a refusal by the system. Anything else is a fault of ours. */
export const isExpected = (error: unknown): boolean => error instanceof InputError || 'syscall' in Object(error);

/** What went wrong, without the code, call and path of a system error: "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
