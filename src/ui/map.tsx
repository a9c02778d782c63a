import { Location01Icon } from "@hugeicons/core-free-icons";
import { type MouseEvent, type ReactNode, useState } from "react";
import type { Branch } from "~/domain/clinic";
import { mapLinks } from "~/domain/paths";
import { Icon } from "./icon";
import { useLayout } from "./layout";

/** Nothing is fetched from Google until the visitor asks. Without scripts each button opens Google Maps. */
export function MapOnRequest({ places }: { places: Branch[] }): ReactNode {
  const { words, look } = useLayout();
  const { actions } = words;
  // The drawing is in the orange scheme's colours.
  const tint = look.colours === "orange" ? "" : "bg-leaf-mid bg-blend-luminosity";
  const [shown, setShown] = useState<Branch | null>(null);
  const show = (event: MouseEvent, place: Branch): void => {
    event.preventDefault();
    setShown(place);
  };
  return (
    <div className="overflow-hidden rounded-card bg-mint text-ink">
      <div className={`street-map h-56 sm:h-80 ${tint}`}>
        {shown && (
          <iframe src={mapLinks(shown.mapQuery).embed} title={actions.mapOf(shown.name)} className="size-full" />
        )}
      </div>
      <div className="flex flex-wrap items-center gap-3 p-4 sm:px-6">
        <p className="grow basis-56 text-small">{actions.mapNotice}</p>
        {places.map((place) => (
          <a
            key={place.id}
            href={mapLinks(place.mapQuery).place}
            onClick={(event) => show(event, place)}
            className="button min-h-11 [--focus:var(--color-ink)] max-sm:grow"
          >
            <Icon of={Location01Icon} />
            {actions.mapOf(place.name)}
          </a>
        ))}
      </div>
    </div>
  );
}
