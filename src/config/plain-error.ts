/** A problem that whoever runs the site can fix. The command prints its message and no stack trace. */
export class PlainError extends Error {}
