import { setFlagsFromString } from "node:v8";
import { Argument, Command, Option } from "commander";
import { PlainError } from "~/config/plain-error";
import { readEnvironment, readSettings, type Settings } from "~/config/settings";
import { ROLES } from "~/domain/roles";
import { DatabaseError } from "~/store/database";
import { afterAnyRestore, requireDataFolder } from "./data-folder";

const settings = (): Settings => afterAnyRestore(() => readSettings(readEnvironment()));
const dataSettings = (): Settings => requireDataFolder(settings());
const collect = (one: string, others: string[] = []): string[] => [...others, one];

// Each command loads only its own code, so the small ones answer quickly.
const program = new Command("dental-site")
  .description("The website and front desk of a family dental clinic")
  .showHelpAfterError();

program
  .command("serve")
  .description("run the site and print its address")
  .action(async () => {
    // With plenty of memory, V8 lets garbage grow to four times the live heap, and new objects to 64 MB.
    // Loading the server's code would already grow the second.
    setFlagsFromString("--heap-growing-percent=50");
    setFlagsFromString("--semi-space-growth-factor=1");
    await (await import("./serve")).serve(settings());
  });

program
  .command("requests")
  .description("list the stored requests and messages, oldest first")
  .option("--json", "print one JSON array")
  .action(async (options) => (await import("./requests")).printRequests(dataSettings(), options));

program
  .command("init")
  .description("make a clinic's own folder; asks at a terminal for what the flags leave out")
  .argument("<dir>", "the folder to make")
  .option("--name <name>", "the clinic's name")
  .option("--phone <number>", "its phone number")
  .option("--email <address>", "its e-mail address")
  .option("--city <name>", "the city or town that it is in")
  .option("--founded <year>", "the year it opened")
  .option("--address <address>", "its postal address")
  .option("--branch <branch>", '"name: address", once for each branch', collect)
  .option("--hours <hours>", '"Mon-Fri: 10 am - 2 pm; Sat: 10 am - 1 pm", for all branches or once for each', collect)
  .option("--dentist <dentist>", '"name: qualifications", once for each dentist', collect)
  .option("--treatments <names>", "those offered, with commas between, such as orthodontics,painless-rct")
  .option("--package <source>", "where npm gets this package, instead of from an archive in the folder")
  .action(async (directory, options) => (await import("./init")).init(directory, options));

program
  .command("check")
  .description("check the content, settings, database and backups")
  .option("--launch", "also list what a public site still needs")
  .option("--send-test", "send the clinic a test message by each route that is set up")
  .action(async (options) => {
    process.exitCode = (await (await import("./check")).check(settings(), options)) ? 0 : 1;
  });

program
  .command("export")
  .description("write the public site as files, for a static host")
  .argument("<dir>", "a new or empty folder, or one that export wrote before")
  .action(async (dir) =>
    (await import("~/site/export/export-site.server")).exportSite(dir, settings(), {
      clock: Date.now,
      tell: console.log,
    }),
  );

program
  .command("backup")
  .description("put the data, content and photos in one zip file, even while the site runs")
  .argument(
    "[path]",
    'a new file or a folder, by default "backups" in the data folder; NAME.db takes the database alone',
  )
  .action(async (path) => (await import("./backup")).makeBackup(dataSettings(), path));

program
  .command("restore")
  .description("say what a backup would change, and put it in place of the data and content; stop the site first")
  .argument("<file>", "the backup")
  .option("--yes", "do not ask first at a terminal")
  .option("--data-only", "leave the content and photos as they are")
  .action(async (file, options) => (await import("./restore")).restoreBackup(settings(), file, options));

const staff = program.command("staff").description("manage who can sign in to the front desk");
staff
  .command("list", { isDefault: true })
  .description("list the names")
  .option("--roles", "give each one's role, after a tab")
  .action(async (options) => (await import("./staff")).listStaff(dataSettings(), options));
staff
  .command("add <name>")
  .description("add a person; asks for their password, or reads it from standard input")
  .addOption(new Option("--role <role>", "the first account is always an owner").choices(ROLES).default("reception"))
  .action(async (name, { role }) => (await import("./staff")).addStaff(dataSettings(), name, role));
staff
  .command("role <name>")
  .description("make a person an owner, or reception")
  .addArgument(new Argument("<role>").choices(ROLES))
  .action(async (name, role) => (await import("./staff")).setStaffRole(dataSettings(), name, role));
staff
  .command("reset <name>")
  .description("give a person a new password, and sign them out everywhere")
  .action(async (name) => (await import("./staff")).resetStaff(dataSettings(), name));
staff
  .command("remove <name>")
  .description("take away a person's account")
  .action(async (name) => (await import("./staff")).removeStaff(dataSettings(), name));

try {
  await program.parseAsync();
} catch (error) {
  // The system's own refusals, such as a folder that cannot be written, already name the cause and the path.
  const refusedBySystem = error instanceof Error && "syscall" in error;
  if (!(error instanceof PlainError || error instanceof DatabaseError || refusedBySystem)) throw error;
  console.error(error instanceof DatabaseError ? `${error.message} ${error.fix}` : error.message);
  process.exit(1);
}
