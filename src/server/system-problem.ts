import { DatabaseError } from "~/store/database";

/** A fault that only whoever runs the server can put right. */
export interface SystemProblem {
  /** /healthz shows this to anyone. */
  message: string;
  fix: string;
}

/** `effect` is a sentence that says what the error has stopped. */
export function problemFrom(effect: string, error: unknown): SystemProblem {
  const fix = error instanceof DatabaseError ? error.fix : "Check the data folder, its disk and its permissions.";
  return { message: `${effect} ${(error as Error).message}`, fix };
}

/** For strangers, who need not know where the data is kept. */
export function publicMessages(problems: SystemProblem[], dataDir: string): string[] {
  return problems.map(({ message }) => message.replaceAll(dataDir, "DATA_DIR"));
}
