import { exec } from "node:child_process";
import { existsSync } from "node:fs";
import { constants, copyFile, cp, mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { SAMPLE_CONTENT } from "~/config/settings";

const PACKAGE_ROOT: string = dirname(SAMPLE_CONTENT);

export function readInstallScript(): Promise<string> {
  return readFile(join(PACKAGE_ROOT, "bin/install.sh"), "utf8");
}

/**
 * The package is on no registry, so a clinic's folder carries its own archive of it and can be
 * moved to any machine. Returns the archive's name.
 */
export async function packInto(folder: string): Promise<string> {
  // Packed from a copy without its scripts: npm would try to build it again, with tools that are not installed.
  const { scripts, devDependencies, ...manifest } = JSON.parse(
    await readFile(join(PACKAGE_ROOT, "package.json"), "utf8"),
  );
  const archive = `${manifest.name}-${manifest.version}.tgz`;
  if (existsSync(join(folder, archive))) return archive;
  await using scratch = await mkdtempDisposable(join(tmpdir(), "dental-site-"));
  const copy = scratch.path;
  const parts: string[] = [...manifest.files, "README.md", "LICENSE"];
  for (const part of parts.filter((one) => existsSync(join(PACKAGE_ROOT, one))))
    await cp(join(PACKAGE_ROOT, part), join(copy, part), { recursive: true, dereference: true });
  await writeFile(join(copy, "package.json"), JSON.stringify(manifest, null, 2));
  await promisify(exec)("npm pack --silent", { cwd: copy });
  await copyFile(join(copy, archive), join(folder, archive), constants.COPYFILE_EXCL);
  return archive;
}
