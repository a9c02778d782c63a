import { AlertCircleIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Pages } from "~/content/site";
import { Icon } from "~/ui/icon";
import { Image } from "~/ui/image";

export function FirstAid({ heading, picture, pictureAlt, topics }: Pages["emergency"]["firstAid"]): ReactNode {
  return (
    <section id="first-aid" className="wrap my-section grid grid-cols-1 gap-x-24 gap-y-6 lg:grid-cols-[5fr_8fr]">
      <div>
        <div className="lg:sticky lg:top-24">
          <h2>{heading}</h2>
          <Image
            picture={picture}
            alt={pictureAlt}
            sizes="28rem"
            className="mt-8 aspect-[9/8] w-full rounded-card max-lg:hidden"
          />
        </div>
      </div>
      <div className="grid grid-cols-1 gap-8">
        {topics.map(({ title, steps, warning }) => (
          <div key={title} className="prose border-line border-t pt-6">
            <h3 className="text-h3">{title}</h3>
            <ol>
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            {warning && (
              <p className="flex gap-3 rounded-field bg-rose px-4 py-3 font-semibold text-label">
                <Icon of={AlertCircleIcon} className="mt-0.5 text-oxide" />
                {warning}
              </p>
            )}
          </div>
        ))}
      </div>
    </section>
  );
}
