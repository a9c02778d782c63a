import { DatabaseError } from "~/store/database";

/** A fault that only whoever runs the server can put right. */
export interface SystemProblem {
  /** /healthz shows this to anyone. */
  message: string;
  fix: string;
  /** Requests still arrive safely, so /healthz lists it without failing. */
  isWarning?: true;
}

export const HIDDEN_VISITORS: SystemProblem = {
  message: "A proxy is hiding visitors' addresses, so they all share one rate limit and junk cannot be grouped.",
  fix: "Have the proxy send X-Forwarded-For. If it runs on another machine, put its address in TRUST_PROXY.",
  isWarning: true,
};

/** `effect` is a sentence that says what the error has stopped. */
export function problemFrom(effect: string, error: unknown): SystemProblem {
  const fix = error instanceof DatabaseError ? error.fix : "Check the data folder, its disk and its permissions.";
  return { message: `${effect} ${(error as Error).message}`, fix };
}

/** For strangers, who need not know where the data is kept. */
export function publicMessages(problems: SystemProblem[], dataDir: string): string[] {
  return problems.map(({ message }) => message.replaceAll(dataDir, "DATA_DIR"));
}
