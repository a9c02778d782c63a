import { Command } from "commander";
import { PlainError } from "~/server/plain-error";
import { readEnvironment, readSettings, type Settings } from "~/server/settings";
import { DatabaseError } from "~/store/database";

const settings = (): Settings => readSettings(readEnvironment());

// Each command loads only its own code, so the small ones answer quickly.
const program = new Command("dental-site")
  .description("The website and front desk of a family dental clinic")
  .showHelpAfterError();

program
  .command("serve")
  .description("run the site and print its address")
  .action(async () => (await import("./serve")).serve(settings()));

program
  .command("requests")
  .description("list the stored requests and messages, oldest first")
  .option("--json", "print one JSON array")
  .action(async (options) => (await import("./requests")).printRequests(settings(), options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof PlainError || error instanceof DatabaseError)) throw error;
  console.error(error.message);
  process.exit(1);
}
