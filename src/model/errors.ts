/** The job cannot be done with this input. The message is one line that names the cause and the mend. */
export class InputError extends Error {
  override name = 'InputError';
}
