import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import type { Answers } from "~/domain/answers";

export const SHORTEST_PASSWORD = 10;
const LONGEST_PASSWORD = 200;
// scrypt with 32 MiB and three passes. Each hash names its own cost, so this can be raised later.
const COST = { N: 2 ** 15, r: 8, p: 3 };

const derive = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);

/** Phone keyboards add a space after a word, and spell one Marathi letter in more than one way. */
function normalise(password: string): string {
  return password.normalize("NFKC").trim();
}

function keyFor(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return derive(normalise(password), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r });
}

/** Null when it will do. */
export function passwordProblem(password: string, name: string): string | null {
  const plain = normalise(password).toLowerCase();
  const { length } = [...plain];
  if (length < SHORTEST_PASSWORD) return `The password needs at least ${SHORTEST_PASSWORD} characters.`;
  if (length > LONGEST_PASSWORD) return `The password can have at most ${LONGEST_PASSWORD} characters.`;
  const tooPlain =
    new Set(plain).size < 5 ||
    /^(password|qwertyuiop)?\d*$/.test(plain) ||
    plain.replace(/\d+$/, "") === name.toLowerCase();
  return tooPlain ? "That password is too easy to guess. Three unrelated words work well." : null;
}

export function readNewPassword(answers: Answers, name: string): string {
  const [password = ""] = answers.all("password");
  const problem = passwordProblem(password, name);
  if (problem) answers.refuse("password", problem);
  else if (normalise(answers.all("again")[0] ?? "") !== normalise(password))
    answers.refuse("again", "The two passwords differ. Type both again.");
  return password;
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return ["scrypt", COST.N, COST.r, COST.p, salt, (await keyFor(password, salt, COST)).toString("hex")].join(":");
}

/** With no hash it takes just as long, so the time does not tell which names exist. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = "", expected] = hash?.split(":") ?? [];
  const key = await keyFor(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, "hex"));
}
