export const UNUSABLE_INPUT = 2;

/** Ends the command with this message and that exit status. */
export class CommandError extends Error {}
