import type { ReactNode } from "react";
import { deskPaths } from "~/desk/paths";
import { Warning } from "~/desk/shell/parts";
import { useBrowserState } from "./subscription";

export interface AlertStatus {
  here: "off" | "untried" | "working" | "failing" | "gone";
  /** No device and no mail would hear of a new request. */
  isNobodyTold: boolean;
}

/** Says nothing on a device that has never wanted alerts, as long as somebody is told. */
export function AlertWarning({ here, isNobodyTold }: AlertStatus): ReactNode {
  const browser = useBrowserState();
  const hasEnded = here === "gone" || (here === "off" ? browser === "subscribed" : /blocked|unsub/.test(browser));
  const text =
    (here === "failing" && "Alerts are not reaching this device") ||
    (isNobodyTold && "With the desk closed, nobody is told of a request") ||
    (hasEnded && "Alerts are off on this device");
  return (
    text && (
      <Warning href={deskPaths.alerts} action="Alerts">
        {text}
      </Warning>
    )
  );
}
