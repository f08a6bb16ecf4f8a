/** Ends the command with this message and exit status 2. */
export class CommandError extends Error {}
