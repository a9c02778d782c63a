import { setImmediate, setTimeout } from "node:timers/promises";
import { checkStillOnDisk, type Database, isLocked } from "./database";

interface Job {
  /** Does the work, and returns what to call once it is committed. */
  run(): () => void;
  reject(error: unknown): void;
  triesLeft: number;
}

const RETRY_MS = 50;
const TRIES = 35;

const queues = new WeakMap<Database, Job[]>();
const faults = new WeakMap<Database, Error>();

/** Why the latest commit failed, if it did. A lock is left out, as it passes by itself. */
export function lastWriteFault(db: Database): Error | null {
  return faults.get(db) ?? null;
}

/** One transaction, with a savepoint for each job so that one's failure spares the rest. */
function commit({ $client: client }: Database, jobs: Job[]): void {
  checkStillOnDisk(client);
  const inSavepoint = client.transaction((job: Job) => job.run());
  const attempt = (job: Job): (() => void) => {
    try {
      return inSavepoint(job);
    } catch (error) {
      // A full disk makes SQLite roll back the whole transaction.
      if (!client.inTransaction) throw error;
      return () => job.reject(error);
    }
  };
  for (const settle of client.transaction(() => jobs.map(attempt)).immediate()) settle();
}

async function drain(db: Database, queue: Job[]): Promise<void> {
  await setImmediate();
  while (queue.length > 0) {
    const jobs = queue.splice(0);
    try {
      commit(db, jobs);
      faults.delete(db);
    } catch (error) {
      const locked = isLocked(error);
      if (!locked) faults.set(db, error as Error);
      for (const job of jobs) {
        if (locked && --job.triesLeft > 0) queue.push(job);
        else job.reject(error);
      }
      if (queue.length > 0) await setTimeout(RETRY_MS);
    }
  }
  queues.delete(db);
}

/**
 * Runs synchronous work in a transaction, and resolves once that is on disk. Writes that arrive
 * together share one commit. A locked database is tried for about two seconds.
 */
export function write<T>(db: Database, work: () => T): Promise<T> {
  return new Promise((resolve, reject) => {
    const run = (): (() => void) => {
      const result = work();
      return () => resolve(result);
    };
    const job = { run, reject, triesLeft: TRIES };
    const waiting = queues.get(db);
    if (waiting) {
      waiting.push(job);
    } else {
      const queue = [job];
      queues.set(db, queue);
      void drain(db, queue);
    }
  });
}
