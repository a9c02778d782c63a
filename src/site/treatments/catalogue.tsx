import { Tick02Icon } from "@hugeicons/core-free-icons";
import { memo, type ReactNode, useRef, useState } from "react";
import { SERVICE_CATEGORIES, type ServiceCategory } from "~/domain/clinic";
import { Icon } from "~/ui/icon";
import { useLayout } from "~/ui/layout";
import { ServiceCard, type ServiceSummary } from "~/ui/service-card";
import { CATEGORY_ANCHORS } from "./anchors";

export interface ServiceGroup {
  category: ServiceCategory;
  text: string;
  services: (ServiceSummary & { anchor?: string })[];
}

const CHOICES = ["all", ...SERVICE_CATEGORIES] as const;
const ARCH = "max-sm:grid max-sm:grid-cols-[38%_minmax(0,1fr)] max-sm:items-center max-sm:gap-x-5 sm:col-span-2";
const ALONE = "sm:col-span-6 sm:grid-cols-[13rem_minmax(0,1fr)]";
const PAIRED = "sm:col-span-3 sm:max-xl:[&_h3]:text-h4";

const Group = memo(function Group({ category, text, services }: ServiceGroup): ReactNode {
  const { categories, serviceFilter } = useLayout().words;
  // Arches stand three to a row. The one or two left over lead as wide cards, so no row has a hole.
  const wide = services.length % 3;
  return (
    <section
      id={CATEGORY_ANCHORS[category]}
      className="wrap mt-8 grid-cols-1 gap-x-12 gap-y-6 lg:mt-14 lg:grid-cols-[1fr_3fr]"
    >
      <div className="self-start lg:sticky lg:top-40">
        <h2 className="text-h3">{categories[category]}</h2>
        {services.length > 0 && <p className="mt-2 text-soft">{text}</p>}
      </div>
      {services.length === 0 ? (
        <p className="heading rounded-card bg-mint p-8 text-h4">{serviceFilter.empty}</p>
      ) : (
        <ul className="mb-4 grid grid-cols-1 gap-5 sm:grid-cols-6 sm:gap-6">
          {services.map((service, place) => (
            <ServiceCard
              key={service.to}
              id={service.anchor}
              service={service}
              wide={place < wide}
              className={place >= wide ? ARCH : wide === 1 ? ALONE : PAIRED}
            />
          ))}
        </ul>
      )}
    </section>
  );
});

/** Styles do the filtering. Scripts add only the announcement and the return to the top of the list. */
export function Catalogue({ groups }: { groups: ServiceGroup[] }): ReactNode {
  const { serviceFilter } = useLayout().words;
  const top = useRef<HTMLDivElement>(null);
  const [announcement, setAnnouncement] = useState("");

  const choose = (choice: (typeof CHOICES)[number], chip: HTMLElement): void => {
    const shown = groups.flatMap(({ category, services }) => (choice === "all" || choice === category ? services : []));
    setAnnouncement(`${serviceFilter.names[choice]}: ${serviceFilter.showing(shown.length)}`);
    chip.scrollIntoView({ block: "nearest", inline: "center" });
    if (top.current && top.current.getBoundingClientRect().top < 0) top.current.scrollIntoView();
  };

  return (
    <div ref={top} className="catalogue mb-section -scroll-mt-6">
      <div className="sticky-bar sticky top-header z-10 overflow-x-auto border-line border-b bg-paper [scrollbar-width:thin] short:static">
        <fieldset className="wrap flex gap-2 py-2.5 after:w-3 after:flex-none">
          <legend className="sr-only">{serviceFilter.legend}</legend>
          {CHOICES.map((choice) => (
            <label key={choice} className="chip flex-none px-4">
              <input
                type="radio"
                name="category"
                value={choice}
                defaultChecked={choice === "all"}
                onClick={({ currentTarget }) => choose(choice, currentTarget)}
              />
              <Icon of={Tick02Icon} />
              {serviceFilter.names[choice]}
            </label>
          ))}
        </fieldset>
      </div>
      <p role="status" className="sr-only">
        {announcement}
      </p>
      {groups.map((group) => (
        <Group key={group.category} {...group} />
      ))}
    </div>
  );
}
