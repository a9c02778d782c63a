import { createInterface } from "node:readline";
import { PlainError } from "~/config/plain-error";

/** Asks twice at a terminal, unseen, or else takes the first line piped in. A command line would be kept in history. */
export async function readPassword(name: string): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  // With no output, nothing that is typed is shown.
  const reader = createInterface({ input: process.stdin, terminal });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(prompt);
    const { value, done } = await lines.next();
    if (terminal) process.stderr.write("\n");
    if (done) throw new PlainError("No password was given, so nothing was changed.");
    return value;
  };
  try {
    const password = await ask(`Password for ${name}: `);
    if (terminal && (await ask("Once more: ")) !== password) {
      throw new PlainError("The two passwords differ. Nothing was changed.");
    }
    return password;
  } finally {
    reader.close();
  }
}
