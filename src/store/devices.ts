import { hash } from "node:crypto";
import { eq, inArray, ne, or } from "drizzle-orm";
import type { Database } from "./database";
import { devices, savedSettings, staff } from "./schema";
import { write } from "./write";

export type Device = typeof devices.$inferSelect;
export type Subscription = Pick<Device, "endpoint" | "p256dh" | "auth">;

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

const KEYS_SETTING = "PUSH_KEYS";
const UNTRIED = { state: "untried", triedAt: null, retryAt: null, problem: null } as const;

function savedKeys(db: Database): PushKeys | null {
  return JSON.parse(db.select().from(savedSettings).where(eq(savedSettings.name, KEYS_SETTING)).get()?.value ?? "null");
}

/** Made once and never changed, as each subscription is tied to them. */
export async function pushKeys(db: Database): Promise<PushKeys> {
  const saved = savedKeys(db);
  if (saved) return saved;
  const made = (await import("web-push")).generateVAPIDKeys();
  return write(db, () => {
    db.insert(savedSettings)
      .values({ name: KEYS_SETTING, value: JSON.stringify(made) })
      .onConflictDoNothing()
      .run();
    return savedKeys(db) ?? made;
  });
}

/** Each with the name of whoever turned its alerts on. */
export function listDevices(db: Database): (Device & { who: string })[] {
  const rows = db.select().from(devices).innerJoin(staff, eq(staff.id, devices.staffId)).orderBy(devices.id).all();
  return rows.map((row) => ({ ...row.devices, who: row.staff.name }));
}

export function hasDevices(db: Database): boolean {
  return db.select({ id: devices.id }).from(devices).where(ne(devices.state, "gone")).get() !== undefined;
}

/** One whose latest alert failed does not count. One is untried only until its test, or after its browser renews it. */
export function hasWorkingDevice(db: Database): boolean {
  const works = inArray(devices.state, ["working", "untried"]);
  return db.select({ id: devices.id }).from(devices).where(works).get() !== undefined;
}

export function findDevice(db: Database, token: string): Device | null {
  const held = eq(devices.tokenHash, hash("sha256", token));
  return db.select().from(devices).where(held).get() ?? null;
}

/** Call inside write(). It takes the place of any that had this cookie or this subscription. */
export function saveDevice(
  db: Database,
  token: string,
  device: Subscription & Pick<Device, "staffId" | "name">,
): Device {
  const tokenHash = hash("sha256", token);
  db.delete(devices)
    .where(or(eq(devices.tokenHash, tokenHash), eq(devices.endpoint, device.endpoint)))
    .run();
  return db
    .insert(devices)
    .values({ ...device, ...UNTRIED, tokenHash })
    .returning()
    .get();
}

/** Call inside write(). */
export function updateDevice(db: Database, id: number, changes: Partial<Device>): void {
  db.update(devices).set(changes).where(eq(devices.id, id)).run();
}

/** Call inside write(). */
export function removeDevices(db: Database, ids: number[]): void {
  db.delete(devices).where(inArray(devices.id, ids)).run();
}
