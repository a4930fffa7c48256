/** Bad input, with a one-line message for the person who gave it. Any other error is a fault of ours. */
export class InputError extends Error {
  override name = 'InputError'
}
