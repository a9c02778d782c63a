import { Cancel01Icon } from "@hugeicons/core-free-icons";
import { Close, Description, Provider, Root, Title, Viewport } from "@radix-ui/react-toast";
import type { ReactNode } from "react";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { removeToast, useToasts } from "./toast";

export function ToastList(): ReactNode {
  const { actions } = useLayout().words;
  return (
    <Provider label={actions.notifications}>
      {useToasts().map(({ id, title, description, tone, duration }) => (
        <Root
          key={id}
          duration={duration}
          onOpenChange={() => removeToast(id)}
          data-tone={tone}
          className={`on-dark flex translate-x-(--radix-toast-swipe-move-x) animate-[slide-in_180ms] items-start rounded-field border border-transparent py-1 pl-4 shadow-float ${tone === "bad" ? "bg-error" : "bg-leaf"}`}
        >
          <div className="grow py-2.5 text-label">
            <Title className="font-semibold">{title}</Title>
            {description && <Description>{description}</Description>}
          </div>
          <Close aria-label={actions.close} className="tap px-3">
            <Icon of={Cancel01Icon} />
          </Close>
        </Root>
      ))}
      <Viewport
        label={`${actions.notifications} ({hotkey})`}
        className="fixed top-3 right-3 z-50 flex w-[min(24rem,100%-1.5rem)] flex-col-reverse gap-2"
      />
    </Provider>
  );
}
