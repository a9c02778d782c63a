import { Facebook01Icon, Link01Icon, Linkedin01Icon, NewTwitterIcon, WhatsappIcon } from "@hugeicons/core-free-icons";
import { type ReactNode, useState } from "react";
import { withQuery } from "~/domain/paths";
import { useHydrated } from "~/ui/browser-state";
import { Icon, type IconShape } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { OutsideLink } from "~/ui/link";
import { showToast } from "~/ui/toast/toast";

const TOAST_DURATION = 3000;
const BUTTON = "button min-h-11 border border-line-strong px-3";

function selectAll(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

/** An export without SITE_URL does not know its address until a browser opens it. */
export function Share({ title, address }: { title: string; address: string | null }): ReactNode {
  const { article, actions } = useLayout().words;
  const hydrated = useHydrated();
  const [refused, setRefused] = useState(false);
  const url = address ?? (hydrated ? location.origin + location.pathname : "");
  const networks: [string, IconShape, string][] = [
    [actions.whatsapp, WhatsappIcon, `https://wa.me/?text=${encodeURIComponent(`${title}\n${url}`)}`],
    [article.facebook, Facebook01Icon, withQuery("https://www.facebook.com/sharer/sharer.php", { u: url })],
    [article.twitter, NewTwitterIcon, withQuery("https://twitter.com/intent/tweet", { url, text: title })],
    [article.linkedIn, Linkedin01Icon, withQuery("https://www.linkedin.com/sharing/share-offsite/", { url, title })],
  ];

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      showToast({ title: article.copied, duration: TOAST_DURATION });
    } catch {
      // Plain HTTP and the browsers inside chat apps have no clipboard, or refuse it.
      setRefused(true);
    }
  };

  return (
    <div className={url ? undefined : "invisible"}>
      <h2 className="text-h4">{article.share}</h2>
      <div className="mt-4 grid grid-cols-2 gap-2">
        {networks.map(([name, icon, href]) => (
          <OutsideLink key={name} href={href} className={BUTTON}>
            <Icon of={icon} />
            {name}
          </OutsideLink>
        ))}
        <button type="button" onClick={copy} className={`${BUTTON} col-span-2 ${hydrated ? "" : "invisible"}`}>
          <Icon of={Link01Icon} />
          {article.copyLink}
        </button>
      </div>
      {refused && (
        <label className="mt-4 block">
          <span className="field-label">{article.copyYourself}</span>
          <input ref={selectAll} type="text" readOnly value={url} className="input" />
        </label>
      )}
    </div>
  );
}
