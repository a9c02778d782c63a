import { type ReactNode, useState } from "react";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { Heading, ValidationError } from "~/desk/shell/parts";
import { post } from "~/desk/shell/send";
import type { AlertStatus } from "./alert-warning";
import { playChime } from "./chime";
import { type BrowserState, subscribe, unsubscribe, useBrowserState } from "./subscription";

export interface DeviceLine {
  id: number;
  name: string;
  /** Who turned its alerts on. */
  who: string;
  state: Exclude<AlertStatus["here"], "off">;
  text: string;
  isThis: boolean;
  mayEnd: boolean;
}

interface Props {
  devices: DeviceLine[];
  publicKey: string;
}

const WHY_NOT: Partial<Record<BrowserState, string>> = {
  insecure: "Alerts need the site's https:// address. Open the desk there.",
  unsupported:
    "This browser cannot show alerts. On an iPhone, add the desk to the Home Screen and open it from there. That needs iOS 16.4.",
  blocked: "This browser blocks the site's notifications. Allow them in its site settings, then come back here.",
};

function DeviceButtons({ device }: { device: DeviceLine }): ReactNode {
  const forget = (): void => void (device.isThis && unsubscribe().catch(() => {}));
  return (
    <form method="post" action={deskPaths.alerts} className="flex items-center gap-5">
      {device.state !== "gone" && (
        <button type="submit" name="test" value={device.id} className="button button-small">
          Send a test<span className="sr-only"> to {device.name}</span>
        </button>
      )}
      <button type="submit" name="off" value={device.id} onClick={forget} className="link tap text-label">
        Turn off<span className="sr-only"> {device.name}</span>
      </button>
    </form>
  );
}

function ThisDevice({ device, publicKey }: { device: DeviceLine | undefined; publicKey: string }): ReactNode {
  const browser = useBrowserState();
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const isOn = device && device.state !== "gone" && (browser === "subscribed" || browser === "unknown");

  async function turnOn(): Promise<void> {
    setBusy(true);
    try {
      const subscription = await subscribe(publicKey);
      const response = subscription && (await post(deskPaths.alerts, subscription));
      if (response) return location.replace(response.url);
      setError(
        subscription
          ? "The site did not answer. Check the connection and try again."
          : "Alerts stay off until you allow notifications for this site.",
      );
    } catch {
      setError("The browser could not reach its push service. Try again, and not in a private window.");
    }
    setBusy(false);
  }

  return (
    <section className={`rounded-card p-4 sm:p-7 ${isOn && device.state !== "failing" ? "bg-mint" : "bg-plaster"}`}>
      <p className="text-small text-soft">This device</p>
      <h2>{isOn ? (device.state === "failing" ? "Alerts are not reaching it" : "Alerts are on") : "Alerts are off"}</h2>
      <p className="wrap-anywhere mt-1 mb-4 text-label">
        {isOn ? device.text : (WHY_NOT[browser] ?? "Turn them on, and allow notifications when the browser asks.")}
      </p>
      <ValidationError text={error} />
      {isOn && <DeviceButtons device={device} />}
      {!isOn && !WHY_NOT[browser] && (
        <button
          type="button"
          disabled={isBusy || browser === "unknown"}
          onClick={turnOn}
          className="button button-book max-sm:w-full"
        >
          {isBusy ? "Turning on…" : "Turn on alerts"}
        </button>
      )}
      <noscript>Alerts need scripts.</noscript>
    </section>
  );
}

export default function AlertsPage(served: Props): ReactNode {
  const [{ devices, publicKey }] = useLive(deskPaths.alerts, served);
  const others = devices.filter(({ isThis }) => !isThis);
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-9">
      <div>
        <Heading
          title="Alerts"
          intro="For a new request, a patient in pain, a cancellation and an answer that is nearly late, even with the desk closed. An alert holds no name or treatment. Outside office hours only pain makes a sound."
        />
        <ThisDevice device={devices.find(({ isThis }) => isThis)} publicKey={publicKey} />
        <p className="mt-3 text-label text-soft">
          Signing out or changing your password turns them off. A sign-in that runs out does not.
        </p>
      </div>
      {others.length > 0 && (
        <section>
          <h2 className="mb-3">Other devices</h2>
          <ul>
            {others.map((device) => (
              <li
                key={device.id}
                className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-line border-t py-3"
              >
                <div className="wrap-anywhere grow basis-64 text-label">
                  <p className="font-semibold">
                    {device.who}: {device.name}
                  </p>
                  <p className={`text-small ${/failing|gone/.test(device.state) ? "text-error" : "text-soft"}`}>
                    {device.text}
                  </p>
                </div>
                {device.mayEnd && <DeviceButtons device={device} />}
              </li>
            ))}
          </ul>
        </section>
      )}
      <section className="text-label">
        <h2 className="mb-3">Install the desk</h2>
        <p>
          <b className="font-semibold">Android or a computer:</b> open the browser's menu, then Install, or Add to Home
          screen.
        </p>
        <p className="mt-2">
          <b className="font-semibold">iPhone:</b> in Safari press Share, then Add to Home Screen. Open the desk from
          its icon and turn alerts on there.
        </p>
      </section>
      <section className="text-label">
        <h2 className="mb-3">While the desk is open</h2>
        <p>
          It chimes when a request, a cancellation or a wish for another time arrives, once you have touched the page.
        </p>
        <button type="button" onClick={playChime} className="link tap">
          Hear the chime
        </button>
      </section>
    </div>
  );
}
